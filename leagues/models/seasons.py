from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import QuerySet

from ftbl_site.accounts.models import User
from ftbl_site.prepared import Parameter, prepared
from leagues.models.clubs import Club
from leagues.models.leagues import League
from leagues.models.tenures import Tenure
from leagues.rules.mini_times import Budget
from leagues.rules.shapes import CUP, LEAGUE, SHAPES
from leagues.rules.shapes.base import Shape

if TYPE_CHECKING:
    from leagues.models.competitions import Competition


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    number = models.PositiveIntegerField()
    finished_at = models.DateTimeField(null=True)
    # The league's, as they were when it was drawn.
    shape = models.CharField(max_length=12, default=LEAGUE)
    play_offs = models.BooleanField(default=False)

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
        return [clubs for _, clubs in sorted(_clubs_by_division(self.pk))]

    @property
    def shape_rules(self) -> Shape:
        return SHAPES[self.shape]

    def competitions_of(self, division: int) -> "list[Competition]":
        """Its first, then those that follow it. The cup between divisions belongs to none."""
        every = list(self.competitions.all())
        # A season that is a cup from the start has no competition with a division.
        opener = next((each for each in every if each.division == division), every[0])
        return [opener, *(each for each in every if each.follows_id == opener.pk)]

    @property
    def cup(self) -> "Competition | None":
        return next((each for each in self.competitions.all() if each.shape == CUP), None)

    @property
    def cup_winner(self) -> Club | None:
        return cup.winner if (cup := self.cup) else None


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
    tenure = models.ForeignKey(
        Tenure,
        models.SET_NULL,
        null=True,
        related_name="entries",
        help_text="Of the person in charge for most of the season, who takes its honours.",
    )

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["season", "club"], name="one_entry_a_club")]

    def __str__(self) -> str:
        return f"{self.club}, {self.season}"

    @property
    def manager(self) -> User | None:
        return self.tenure.manager if self.tenure else None

    @property
    def budget(self) -> Budget:
        return Budget(self.mini_times_left, self.matches_left)


class RoundQuerySet(models.QuerySet["Round"]):
    def current(self, league: League) -> "RoundQuerySet":
        return self.filter(season=league.season_id, number=league.round_number)


class Round(models.Model):
    """One date of the calendar that all divisions share. It is named by its leading shape."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(help_text="Its place in the calendar, from 1.")
    shape = models.CharField(max_length=12)
    step = models.PositiveSmallIntegerField(help_text="Its place among its competitions' rounds.")
    steps = models.PositiveSmallIntegerField(help_text="How many of those there are.")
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
    def name(self) -> str:
        return SHAPES[self.shape].round_name(self.step, self.steps)

    @property
    def stage_name(self) -> str:
        return SHAPES[self.shape].stage_name(self.step, self.steps)

    @property
    def dateline(self) -> str:
        """For news and ledgers, whose readers may have had no part in the season's last final."""
        is_a_final = self.is_cup and self.step == self.steps
        return "Season's end" if is_a_final and self.is_last else self.name

    @property
    def is_cup(self) -> bool:
        return SHAPES[self.shape].knockout

    @property
    def is_last(self) -> bool:
        return not _a_later_round(self.season_id, self.number)


@prepared
def _clubs_by_division(season_id: Parameter) -> QuerySet[Entry, tuple[int, int]]:
    entries = Entry.objects.filter(season=season_id)
    return entries.values_list("division").annotate(clubs=models.Count("pk"))


@prepared
def _a_later_round(season_id: Parameter, number: Parameter) -> QuerySet[Round, int]:
    later = Round.objects.filter(season=season_id, number__gt=number)
    return later.values_list("pk", flat=True)[:1]
