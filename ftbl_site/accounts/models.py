from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Upper

from ftbl_site import clock


class User(AbstractUser):
    """A manager. A guest has no password: his browser and his link are his only keys."""

    NAME_LENGTH = 30

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField(max_length=NAME_LENGTH, help_text="What other managers see.")
    is_guest = models.BooleanField(default=False)
    guest_token = models.CharField(max_length=32, unique=True, null=True, editable=False)  # noqa: DJ001
    last_seen = models.DateTimeField(default=clock.now, db_index=True)
    muted = models.ManyToManyField("self", symmetrical=False, related_name="muted_by", blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(Upper("username"), name="one_account_a_name")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name = self.name or self.username[: self.NAME_LENGTH]
        super().save(*args, **kwargs)

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name
