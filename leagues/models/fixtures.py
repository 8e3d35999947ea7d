from django.db import models

from leagues.models.clubs import Club
from leagues.models.competitions import Competition
from leagues.models.leagues import League
from leagues.models.seasons import Round, Season
from leagues.models.tenures import Tenure
from leagues.rules.mini_times import FEWEST, MOST
from matches.engine.teams import Side
from matches.models import Match

SIDES = [(side.value, side.value.title()) for side in Side]


class FixtureQuerySet(models.QuerySet["Fixture"]):
    def of(self, club: Club) -> "FixtureQuerySet":
        return self.filter(models.Q(home=club) | models.Q(away=club))

    def in_round(self, league: League, ahead: int = 0) -> "FixtureQuerySet":
        """Those of the round that the league is at, or of one so many ahead of it."""
        return self.filter(
            round__season=league.season_id, round__number=league.round_number + ahead
        ).order_by("slot")

    def in_division(self, season: Season, division: int) -> "FixtureQuerySet":
        return self.filter(competition__season=season, competition__division=division)

    def in_championships(self) -> "FixtureQuerySet":
        return self.filter(competition__division__isnull=False)

    def taking_orders(self) -> "FixtureQuerySet":
        return self.filter(match__isnull=False, round__kicked_off_at=None)

    def settled(self) -> "FixtureQuerySet":
        return self.filter(home_goals__isnull=False)


class Fixture(models.Model):
    """Two clubs' meeting. It gets its match when orders open, and its result when settled."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="fixtures")
    round = models.ForeignKey(Round, models.CASCADE, related_name="fixtures")
    slot = models.PositiveSmallIntegerField(help_text="Its place in the round.")
    home = models.ForeignKey(Club, models.CASCADE, related_name="home_fixtures")
    away = models.ForeignKey(Club, models.CASCADE, related_name="away_fixtures")
    # Secret until orders open: pages show the match's.
    passive = models.PositiveSmallIntegerField(null=True)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="fixture")

    # Set at kick-off.
    home_tenure = models.ForeignKey(Tenure, models.SET_NULL, null=True, related_name="+")
    away_tenure = models.ForeignKey(Tenure, models.SET_NULL, null=True, related_name="+")
    home_expected = models.FloatField(null=True, help_text="Points, by the odds at kick-off.")
    away_expected = models.FloatField(null=True, help_text="Points, by the odds at kick-off.")

    # Set when the round is settled.
    home_goals = models.PositiveSmallIntegerField(null=True)
    away_goals = models.PositiveSmallIntegerField(null=True)
    winner = models.CharField(max_length=4, choices=SIDES, blank=True, help_text="Blank: a draw.")
    home_by_calls = models.FloatField(default=0, help_text="Points that its calls gained.")
    away_by_calls = models.FloatField(default=0, help_text="Points that its calls gained.")
    home_tally = models.JSONField(null=True, help_text="Its calls, counted for scouts.")
    away_tally = models.JSONField(null=True, help_text="Its calls, counted for scouts.")

    objects = FixtureQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "slot"], name="one_fixture_a_slot"),
            models.CheckConstraint(
                condition=~models.Q(home=models.F("away")), name="no_club_plays_itself"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.home} v {self.away}"

    @property
    def division(self) -> int | None:
        return self.competition.division

    @property
    def round_name(self) -> str:
        """A date is named after its cup round, which a tie in the plate is no part of."""
        return self.competition.round_name(self.round)

    @property
    def is_cup_tie(self) -> bool:
        return self.competition.shape_rules.knockout

    @property
    def is_between_robots(self) -> bool:
        """As it was at kick-off, so ask only afterwards."""
        return not (self.home_tenure_id or self.away_tenure_id)

    @property
    def is_settled(self) -> bool:
        return self.home_goals is not None

    @property
    def winner_id(self) -> int | None:
        return {"home": self.home_id, "away": self.away_id}.get(self.winner)

    @property
    def tie_break_winner(self) -> str:
        """The side that won a level match, if one did."""
        return self.winner if self.home_goals == self.away_goals else ""

    def tenure_id(self, side: Side) -> int | None:
        return self.home_tenure_id if side == Side.HOME else self.away_tenure_id

    def side_of(self, club: Club) -> Side:
        return Side.HOME if club.pk == self.home_id else Side.AWAY

    def letter_for(self, club: Club) -> str:
        """W, D or L. A tie-break decides it."""
        return {None: "D", club.pk: "W"}.get(self.winner_id, "L")

    def opponent_of(self, club: Club) -> Club:
        return self.away if club.pk == self.home_id else self.home


class Order(models.Model):
    """What a manager asks for in one fixture. Only `ready` is public before kick-off."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="orders")
    club = models.ForeignKey(Club, models.CASCADE, related_name="orders")
    mini_times = models.PositiveSmallIntegerField(null=True)
    word = models.CharField(max_length=64, blank=True, help_text="The browser's part of the draw.")
    ready = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["fixture", "club"], name="one_order_a_club"),
            models.CheckConstraint(
                condition=models.Q(mini_times__range=(FEWEST, MOST)), name="a_playable_order"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.club}'s order"
