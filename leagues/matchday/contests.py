"""From a fixture and its two teams to what the engine plays: ratings, level and all."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from leagues.club.teamsheets import Teamsheet
from leagues.models import Club, Fixture, League
from leagues.reports.standings import ratings_now
from leagues.rules import pyramid
from matches.engine.formats import Setup
from matches.engine.ratings import match_ratings
from matches.engine.teams import Side, Team


@dataclass(frozen=True)
class Upset:
    """A cup tie between divisions, where rank decides. Ratings allow for rested players."""

    underdog: Side
    lower: Fraction
    higher: Fraction
    level: int  # 1 unless the underdog is a person facing a robot

    @property
    def lower_rating(self) -> float:
        return float(self.lower)

    @property
    def higher_rating(self) -> float:
        return float(self.higher)

    @property
    def chance(self) -> Fraction:
        return pyramid.upset_chance(self.lower, self.higher, self.level)

    @property
    def home_through(self) -> Fraction:
        return self.chance if self.underdog == Side.HOME else 1 - self.chance

    @property
    def wheel_ratings(self) -> tuple[int, int]:
        """Home and away, in tenths."""
        lower = self.lower * pyramid.level_factor(self.lower, self.higher, self.level)
        weak, strong = max(1, round(lower * 10)), max(1, round(self.higher * 10))
        return (weak, strong) if self.underdog == Side.HOME else (strong, weak)


@dataclass(frozen=True)
class Contest:
    league: League
    fixture: Fixture
    teamsheets: Mapping[int, Teamsheet]  # by club id
    pyramid_ratings: Mapping[int, int]  # by club id; only a cup tie needs them
    is_a_first: bool = False  # one of its managers has never played with calls

    @cached_property
    def upset(self) -> Upset | None:
        home, away = self.fixture.home, self.fixture.away
        if not self.knockout or home.division == away.division:
            return None
        underdog, favourite = sorted((home, away), key=self._scaled_rating)
        level = self.league.level if favourite.is_robot and not underdog.is_robot else 1
        lower, higher = self._scaled_rating(underdog), self._scaled_rating(favourite)
        return Upset(self.fixture.side_of(underdog), lower, higher, level)

    @cached_property
    def teams(self) -> tuple[Team, Team]:
        return self._team(self.fixture.home), self._team(self.fixture.away)

    @cached_property
    def ratings(self) -> tuple[int, int]:
        """What colours the wheel: home and away, in tenths."""
        return self.upset.wheel_ratings if self.upset else match_ratings(*self.teams)

    @property
    def weather(self) -> int | None:
        return self.fixture.passive

    @property
    def knockout(self) -> bool:
        return self.fixture.is_cup_tie

    @property
    def home_through(self) -> Fraction | None:
        return self.upset.home_through if self.upset else None

    def setup(self, orders: tuple[int, int], words: tuple[str, str] = ("", "")) -> Setup:
        league, clubs = self.league, (self.fixture.home_id, self.fixture.away_id)
        standard = league.format_rules.setup(self, orders, words)
        benches = [self.teamsheets[club].bench() for club in clubs]
        return league.rule_set.setup(standard, league.call_seconds, self.is_a_first, benches)

    def _scaled_rating(self, club: Club) -> Fraction:
        return self.pyramid_ratings[club.pk] * self.teamsheets[club.pk].share

    def _team(self, club: Club) -> Team:
        team = self.teamsheets[club.pk].team
        if club.is_robot and not self.fixture.opponent_of(club).is_robot and not self.upset:
            return replace(team, boost=pyramid.robot_boost(self.league.level))
        return team


def pyramid_ratings(league: League) -> dict[int, int]:
    assert league.season
    return ratings_now(league.season)
