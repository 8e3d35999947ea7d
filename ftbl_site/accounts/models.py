import unicodedata
from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models

from ftbl_site import clock
from ftbl_site.names import name_key

NAME_TAKEN = "Somebody has that name already."


def validate_username(name: str) -> None:
    """Django's own rule refuses the vowel signs of Hindi, Thai and other scripts."""
    if not all(each in "@.+-_" or unicodedata.category(each)[0] in "LMN" for each in name):
        raise ValidationError("Use only letters, digits and @ . + - _, without spaces.")


class User(AbstractUser):
    """A manager. A guest has no password: his browser and his link are his only keys."""

    NAME_LENGTH = 30

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        "sign-in name",
        max_length=150,
        unique=True,
        validators=[validate_username],
        error_messages={"unique": NAME_TAKEN},
    )
    username_key = models.TextField(null=True, editable=False)  # noqa: DJ001
    # Above 0 only for accounts that shared a key before keys were kept, such as Émile and émile.
    namesake = models.PositiveSmallIntegerField(default=0, editable=False)
    name = models.CharField(max_length=NAME_LENGTH, help_text="What other managers see.")
    is_guest = models.BooleanField(default=False)
    guest_token = models.CharField(max_length=32, unique=True, null=True, editable=False)  # noqa: DJ001
    # What his sessions held when he was a guest, so that his first password ends none of them.
    guest_session_hash = models.CharField(max_length=64, blank=True, editable=False)
    # For a guest who signed in, but had something that could not come along.
    left_by = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="guests_left"
    )
    hides_scores = models.BooleanField(default=False, help_text="In his news and notices.")
    last_seen = models.DateTimeField(default=clock.now, db_index=True)
    muted = models.ManyToManyField("self", symmetrical=False, related_name="muted_by", blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["username_key", "namesake"], name="one_account_a_key")
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name = self.name or self.username[: self.NAME_LENGTH]
        self.username_key = name_key(self.username)
        if "password" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "guest_session_hash"}
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        key = name_key(self.username or "")  # a form leaves None for a name that it has refused
        if key != self.username_key and User.objects.filter(username_key=key).exists():
            raise ValidationError(NAME_TAKEN)

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password)
        self.guest_session_hash = ""

    def set_unusable_password(self) -> None:
        super().set_unusable_password()
        self.guest_session_hash = ""

    def get_session_auth_hash(self) -> str:
        return self.guest_session_hash or super().get_session_auth_hash()

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


class ResetMail(models.Model):
    """One password-reset mail, kept so that the operator can see what became of it."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    user = models.ForeignKey(User, models.CASCADE, related_name="reset_mails")
    origin = models.CharField(max_length=300, help_text="The site's address, for the link.")
    asked_at = models.DateTimeField(default=clock.now, db_index=True)
    state = models.CharField(max_length=8, choices=State.choices, default=State.WAITING)
    error = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Reset mail for {self.user.username}"
