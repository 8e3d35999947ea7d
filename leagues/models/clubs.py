from django.conf import settings
from django.db import models
from django.urls import reverse

from ftbl_site.tokens import new_token
from leagues.models.leagues import League
from leagues.rules.clubs import NAME_LENGTH
from leagues.rules.condition import USUAL_MORALE


class Club(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="clubs")
    number = models.PositiveSmallIntegerField(help_text="Its fixed order in the league, for draws.")
    name = models.CharField(max_length=NAME_LENGTH)
    colours = models.JSONField(help_text="Shirt and trim, as #rrggbb.")
    division = models.PositiveSmallIntegerField(default=1)
    quality = models.FloatField(help_text="The mean skill that its means keep a squad at.")

    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="clubs"
    )
    former_manager = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="former_clubs",
        help_text="Who lost the seat through silence, and may take it back.",
    )
    joined_at = models.DateTimeField(null=True)
    silent_rounds = models.PositiveSmallIntegerField(default=0)
    standing_order = models.PositiveSmallIntegerField(
        null=True, help_text="Mini-times for a match that the manager gives no order for."
    )
    calendar_token = models.CharField(max_length=32, unique=True, default=new_token)

    morale = models.PositiveSmallIntegerField(default=USUAL_MORALE)
    cash = models.BigIntegerField(default=0)
    formation = models.CharField(max_length=5, blank=True, help_text="Blank: the assistant's.")
    lineup = models.JSONField(null=True, help_text="Null: the assistant picks.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["league", "number"], name="one_club_a_number"),
            models.UniqueConstraint(fields=["league", "manager"], name="one_club_a_manager"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.league.slug, self.pk])

    @property
    def is_robot(self) -> bool:
        return self.manager_id is None

    @property
    def badge(self) -> dict[str, object]:
        """How a match names and draws this club."""
        return {"name": self.name, "colours": self.colours}
