from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms

from ftbl_site.accounts import reset_mails, sanctions
from ftbl_site.accounts.guests import has_made_up_name
from ftbl_site.accounts.models import NAME_TAKEN, ResetMail, User
from ftbl_site.names import BadName, clean_name, name_key


def persons_name(text: str) -> str:
    try:
        return clean_name(text, "A name", User.NAME_LENGTH)
    except BadName as refusal:
        raise forms.ValidationError(str(refusal)) from None


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return persons_name(value) if value else ""


class SignUpForm(auth_forms.UserCreationForm):  # type: ignore[type-arg]
    """Makes an account, or turns a guest into one with all that he has played."""

    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": auth_forms.UsernameField}
        labels = {"email": "E-mail"}
        help_texts = {
            "username": f"Up to {User.NAME_LENGTH} letters and digits, without spaces.",
            "email": "Optional. Used only to reset your password.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, initial={"username": ""}, **kwargs)
        self.fields["username"].validators = []  # their limit is the column's, not a name's
        self.fields["username"].widget.attrs["maxlength"] = User.NAME_LENGTH
        self.fields["password1"].help_text = "At least 8 characters."
        self.fields["password2"].label, self.fields["password2"].help_text = "Password again", ""
        if not settings.FTBL_MAIL:
            del self.fields["email"]

    def clean_username(self) -> str:
        name = persons_name(self.cleaned_data["username"])
        if User.objects.filter(username_key=name_key(name)).exists():
            raise forms.ValidationError(NAME_TAKEN)
        return name

    def save(self, commit: bool = True) -> User:
        user: User = self.instance
        session_hash = user.get_session_auth_hash() if user.is_guest else ""
        super().save(commit=False)
        if not user.is_guest or (has_made_up_name(user) and not user.is_silenced):
            user.name = user.username
        user.guest_session_hash = session_hash
        user.is_guest, user.guest_token, user.left_by = False, None, None
        if commit:
            user.save()
        return user


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": "That name and password do not go together."
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "The one you signed up with."

    def clean_username(self) -> str:
        """The stored spelling, since phones capitalise a first letter unasked."""
        typed: str = self.cleaned_data["username"]
        alike = User.objects.filter(username_key=name_key(typed)).order_by("namesake")
        names = list(alike.values_list("username", flat=True))
        # Of Émile and émile, "ÉMILE" is the first: namesakes never differ by an ASCII capital.
        nearest = [name for name in names if name.encode().lower() == typed.encode().lower()]
        return [*nearest, *names, typed][0]

    def get_invalid_login_error(self) -> forms.ValidationError:
        """Only somebody who knows the password is told of a ban."""
        banned = User.objects.filter(
            username=self.cleaned_data["username"], is_active=False
        ).first()
        if banned and banned.check_password(self.cleaned_data["password"]):
            return forms.ValidationError(sanctions.BANNED)
        return super().get_invalid_login_error()


class ResetForm(auth_forms.PasswordResetForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = "E-mail"

    def save(self, *args: Any, **options: Any) -> None:
        origin = options["request"].build_absolute_uri("/").removesuffix("/")
        for user in self.get_users(self.cleaned_data["email"]):
            reset_mails.queue(ResetMail.objects.create(user_id=user.pk, origin=origin))


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("name", "email")
        field_classes = {"name": NameField}
        labels = {"name": "Shown name", "email": "E-mail"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        only_the_name = self.is_bound and "email" not in self.data  # as a lobby's form asks
        if self.instance.is_guest or only_the_name or not settings.FTBL_MAIL:
            del self.fields["email"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name != self.instance.name and self.instance.is_silenced:
            raise forms.ValidationError(sanctions.silence_in_words(self.instance))
        return name


class DeleteForm(forms.Form):
    password = forms.CharField(strip=False, widget=forms.PasswordInput)

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")
