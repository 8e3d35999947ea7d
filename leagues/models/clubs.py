from datetime import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse

from ftbl_site import crests
from ftbl_site.accounts.models import User
from leagues.models.leagues import League
from leagues.rules.clubs import NAME_LENGTH
from leagues.rules.condition import USUAL_MORALE
from leagues.rules.kits import Look
from leagues.rules.rule_sets import Habit, Leaning
from matches.engine.touchline import HABITS, habit_share


class Club(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="clubs")
    number = models.PositiveSmallIntegerField(help_text="Its fixed order in the league, for draws.")
    name = models.CharField(max_length=NAME_LENGTH)
    colours = models.JSONField(help_text="Shirt and trim, as #rrggbb.")
    chosen_crest = models.JSONField(null=True, help_text="Pattern and emblem. Null: by its number.")
    division = models.PositiveSmallIntegerField(default=1)
    quality = models.FloatField(help_text="The mean skill that its means keep a squad at.")

    # Both are null for a robot, and only `matchday.tenures` changes them. The manager is the
    # tenure's, repeated here so that the database can hold a person to one club a league.
    tenure = models.OneToOneField("Tenure", models.SET_NULL, null=True, related_name="+")
    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="clubs"
    )
    # A copy, so that a table or a bracket can name people without a query for each.
    manager_name = models.CharField(max_length=User.NAME_LENGTH, blank=True)

    morale = models.PositiveSmallIntegerField(default=USUAL_MORALE)
    cash = models.BigIntegerField(default=0)

    # What has been built, and what is owed, stay with the club when its manager goes.
    ground = models.PositiveSmallIntegerField(default=0)
    academy = models.PositiveSmallIntegerField(default=0)
    treatment_room = models.PositiveSmallIntegerField(default=0)
    loan = models.PositiveIntegerField(default=0)
    training = models.CharField(max_length=8, blank=True, help_text="Its focus, if it has one.")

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
    def joined_at(self) -> datetime | None:
        return self.tenure.began_at if self.tenure else None

    @property
    def formation(self) -> str:
        return self.tenure.formation if self.tenure else ""

    @property
    def lineup(self) -> list[int] | None:
        return self.tenure.lineup if self.tenure else None

    @property
    def standing_order(self) -> int | None:
        return self.tenure.standing_order if self.tenure else None

    @property
    def calendar_token(self) -> str | None:
        return self.tenure.calendar_token if self.tenure else None

    @property
    def habit(self) -> Habit:
        """Its robot's. Habits are dealt round the clubs in turn, so a small league has them all."""
        dealt = self.league.random("habits").sample(list(HABITS), len(HABITS))
        return Habit(dealt[self.number % len(dealt)], habit_share(self.league.level))

    @property
    def leaning(self) -> Leaning:
        """What the club calls when nobody does."""
        return self.tenure.standing_plan if self.tenure else self.habit

    @property
    def crest(self) -> crests.Crest:
        pattern, emblem = self.chosen_crest or crests.by_number(self.number)
        return pattern, emblem

    @property
    def look(self) -> Look:
        return Look(self.colours, self.crest)

    @property
    def badge(self) -> dict[str, object]:
        """How a match names and draws this club."""
        badge = {"name": self.name, "colours": self.colours, "crest": list(self.crest)}
        return badge | {"manager": self.manager_name} if self.manager_name else badge
