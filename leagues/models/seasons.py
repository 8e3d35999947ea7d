from functools import cached_property

from django.conf import settings
from django.db import models

from leagues.models.clubs import Club
from leagues.models.leagues import League
from leagues.rules.mini_times import Budget


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    number = models.PositiveIntegerField()
    bracket = models.JSONField(default=list, help_text="Club ids in cup order; null is a bye.")
    cup_winner = models.ForeignKey(Club, models.SET_NULL, null=True, related_name="cups_won")
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["league", "number"], name="one_season_a_number")
        ]

    def __str__(self) -> str:
        return f"Season {self.number}"

    @cached_property
    def sizes(self) -> list[int]:
        """How many clubs each division has, from the top."""
        divisions = self.entries.values_list("division").annotate(clubs=models.Count("pk"))
        return [clubs for _, clubs in sorted(divisions)]


class Entry(models.Model):
    """A club's part in one championship."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entries")
    club = models.ForeignKey(Club, models.CASCADE, related_name="entries")
    division = models.PositiveSmallIntegerField()
    lot = models.PositiveSmallIntegerField(help_text="The last tie-break; the lower is ahead.")
    seeding = models.PositiveSmallIntegerField(help_text="Its place before a ball is kicked.")
    target = models.PositiveSmallIntegerField(help_text="The place that the board asks for.")
    mini_times_left = models.PositiveSmallIntegerField()
    matches_left = models.PositiveSmallIntegerField()

    # Set when the season ends.
    place = models.PositiveSmallIntegerField(null=True)
    next_division = models.PositiveSmallIntegerField(null=True)
    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="entries"
    )

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["season", "club"], name="one_entry_a_club")]

    def __str__(self) -> str:
        return f"{self.club}, {self.season}"

    @property
    def budget(self) -> Budget:
        return Budget(self.mini_times_left, self.matches_left)


class RoundQuerySet(models.QuerySet["Round"]):
    def current(self, league: League) -> "RoundQuerySet":
        return self.filter(season=league.season_id, number=league.round_number)


class Round(models.Model):
    """One date of the calendar that all divisions share: league fixtures, or cup ties."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(help_text="Its place in the calendar, from 1.")
    name = models.CharField(max_length=40)
    cup_round = models.PositiveSmallIntegerField(null=True, help_text="From 1; null in the league.")
    kicked_off_at = models.DateTimeField(null=True)
    settled_at = models.DateTimeField(null=True)

    objects = RoundQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["season", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_cup(self) -> bool:
        return self.cup_round is not None
