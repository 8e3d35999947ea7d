from django.conf import settings
from django.db import models
from django.db.models import F

from ftbl_site import clock
from leagues.models.leagues import League
from leagues.rules.room_codes import LENGTH


class Party(models.Model):
    """What a party has beyond its league. The league's owner is the party's lead."""

    league = models.OneToOneField(League, models.CASCADE, related_name="party")
    code = models.CharField(max_length=LENGTH, unique=True)
    code_expires_at = models.DateTimeField()
    locked = models.BooleanField(default=False)
    screen = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Whose browser made it, and shows the big screen.",
    )
    # Somebody has asked for the lead, and may take it from this time unless the lead answers.
    claimant = models.ForeignKey("Partygoer", models.SET_NULL, null=True, related_name="+")
    claim_ends_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return self.league.name

    @property
    def has_expired(self) -> bool:
        return self.code_expires_at <= clock.now()

    @property
    def is_open(self) -> bool:
        return not self.locked and not self.has_expired

    @property
    def present_claimant(self) -> "Partygoer | None":
        """A claim lapses when its maker goes."""
        return (
            self.goers.present().filter(pk=self.claimant_id).first() if self.claimant_id else None
        )


class PartygoerQuerySet(models.QuerySet["Partygoer"]):
    def present(self) -> "PartygoerQuerySet":
        return self.filter(ending="", party__league__room__members=F("user")).order_by("pk")


class Partygoer(models.Model):
    """A person at a party, with a club or waiting for one, under his name for that room."""

    class Ending(models.TextChoices):
        LEFT = "left"
        REMOVED = "removed"

    NAME_LENGTH = 12  # as much as the big screen can show in large letters

    party = models.ForeignKey(Party, models.CASCADE, related_name="goers")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="party_visits")
    name = models.CharField(max_length=NAME_LENGTH)
    ending = models.CharField(max_length=12, choices=Ending, blank=True)

    objects = PartygoerQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "user"], name="one_visit_a_party")]

    def __str__(self) -> str:
        return self.name
