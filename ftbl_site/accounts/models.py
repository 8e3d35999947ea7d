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
    """A manager. A guest has no password: his browser and his link are his only keys.

    A bot has only its tokens. Its mark is part of its name, so no page or copy can omit it.
    """

    NAME_LENGTH = 30
    BOT_MARK = " [bot]"
    BOT_NAME_LENGTH = NAME_LENGTH - len(BOT_MARK)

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
    is_bot = models.BooleanField(default=False, editable=False)
    keeper = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        editable=False,
        related_name="bots",
        help_text="The person who made this bot. Null if the operator did.",
    )
    hides_scores = models.BooleanField(default=False, help_text="In his news and notices.")
    last_seen = models.DateTimeField(default=clock.now, db_index=True)
    silenced_until = models.DateTimeField(null=True, editable=False)
    muted = models.ManyToManyField("self", symmetrical=False, related_name="muted_by", blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["username_key", "namesake"], name="one_account_a_key")
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name = self.name or self.username[: self.NAME_LENGTH]
        if self.is_bot:
            self.name = (
                self.name.removesuffix(self.BOT_MARK)[: self.BOT_NAME_LENGTH] + self.BOT_MARK
            )
        self.username_key = name_key(self.username)
        if "password" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "guest_session_hash"}
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        key = name_key(self.username or "")  # a form leaves None for a name that it has refused
        if key != self.username_key and User.objects.filter(username_key=key).exists():
            raise ValidationError(NAME_TAKEN)

    @property
    def is_silenced(self) -> bool:
        return self.silenced_until is not None and self.silenced_until > clock.now()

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


class ApiTokenQuerySet(models.QuerySet["ApiToken"]):
    def working(self) -> "ApiTokenQuerySet":
        """A ban stops a person's tokens, and those of his bots."""
        return self.filter(user__is_active=True).exclude(user__keeper__is_active=False)


class ApiToken(models.Model):
    """What a program shows in place of a password. Revoking it deletes it."""

    LABEL_LENGTH = 40

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    label = models.CharField(max_length=LABEL_LENGTH)
    digest = models.CharField(max_length=64, unique=True, editable=False, help_text="SHA-256.")
    created_at = models.DateTimeField(default=clock.now)
    last_used_at = models.DateTimeField(null=True, help_text="To within an hour.")

    objects = ApiTokenQuerySet.as_manager()

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.label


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
