from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms

from ftbl_site.accounts.models import User

NAME_TAKEN = "Somebody has that name already."


class SignUpForm(auth_forms.UserCreationForm):  # type: ignore[type-arg]
    """Makes an account, or turns a guest into one with all that he has played."""

    class Meta:
        model = User
        fields = ("username", "email")
        labels = {"username": "Name", "email": "E-mail"}
        help_texts = {
            "username": f"Up to {User.NAME_LENGTH} letters and digits, without spaces.",
            "email": "Optional. Used only to reset your password.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, initial={"username": ""}, **kwargs)
        self.fields["password1"].help_text = "At least 8 characters."
        self.fields["password2"].label, self.fields["password2"].help_text = "Password again", ""
        if not settings.FTBL_MAIL:
            del self.fields["email"]

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if len(name) > User.NAME_LENGTH:
            raise forms.ValidationError(f"A name has at most {User.NAME_LENGTH} characters.")
        if User.objects.filter(username__iexact=name).exists():
            raise forms.ValidationError(NAME_TAKEN)
        return name

    def save(self, commit: bool = True) -> User:
        user = self.instance
        user.name, user.is_guest, user.guest_token = user.username, False, None
        saved: User = super().save(commit)
        return saved


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": "That name and password do not go together."
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"

    def clean_username(self) -> str:
        """Phones capitalise a first letter unasked."""
        name: str = self.cleaned_data["username"]
        known = User.objects.filter(username__iexact=name).values_list("username", flat=True)
        return name if name in known else known.first() or name


class ProfileForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ("name", "email")
        labels = {"email": "E-mail"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        only_the_name = self.is_bound and "email" not in self.data  # as a lobby's form asks
        if self.instance.is_guest or only_the_name or not settings.FTBL_MAIL:
            del self.fields["email"]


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
