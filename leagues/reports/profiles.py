"""A player's form, career and honours."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q

from leagues.models import Club, Entry, Fixture, Player, PlayerSeason
from leagues.reports import awards, history
from leagues.reports.history import Honour
from matches.engine import touchline
from matches.engine.setups import from_json
from matches.engine.touchline.setups import TouchlinePitchSetup

FORM_LENGTH = 6


class Outing(NamedTuple):
    """His part in one of his club's matches."""

    fixture: Fixture
    opponent: Club
    letter: str  # W, D or L
    score: str  # his side's goals first
    played: bool
    goals: int


class Bar(NamedTuple):
    """In the chart of his career. Places and heights are in percent of its column."""

    ink: str
    value: int
    centre: int
    height: float

    @property
    def top(self) -> float:
        return round(100 - self.height, 1)


@dataclass(frozen=True)
class Profile:
    player: Player

    @cached_property
    def spells(self) -> list[PlayerSeason]:
        return list(self.player.records.select_related("season", "club").order_by("pk"))

    @property
    def matches(self) -> int:
        return sum(spell.appearances for spell in self.spells)

    @property
    def goals(self) -> int:
        return sum(map(_goals, self.spells))

    @property
    def columns(self) -> list[tuple[PlayerSeason, list[Bar]]]:
        """A season at one club each: his matches, and beside them his goals if he ever scored."""
        most = max((max(each.appearances, _goals(each)) for each in self.spells), default=0) or 1

        def bar(ink: str, value: int, centre: int) -> Bar:
            return Bar(ink, value, centre, round(100 * value / most, 1))

        if not self.goals:
            return [(each, [bar("matches", each.appearances, 50)]) for each in self.spells]
        return [
            (each, [bar("matches", each.appearances, 31), bar("goals", _goals(each), 69)])
            for each in self.spells
        ]

    @cached_property
    def form(self) -> list[Outing]:
        """His club's latest matches, the earliest first."""
        club = self.player.club
        if club is None:
            return []
        settled = Fixture.objects.of(club).settled().exclude(match=None)
        latest = settled.select_related("match", "round", "home", "away").order_by("-round_id")
        return [self._outing(each, club) for each in latest[:FORM_LENGTH]][::-1]

    @cached_property
    def honours(self) -> list[Honour]:
        """His own awards, and what his clubs won in seasons that he ended with them."""
        last_club = {
            each.season_id: each.club_id for each in self.spells if each.season.finished_at
        }
        if not last_club:
            return []
        seasons = (Q(season=season, club=club) for season, club in last_club.items())
        entries = Entry.objects.filter(Q(*seasons, _connector=Q.OR)).select_related(
            "season", "club"
        )
        in_leagues = [each for each in entries if not each.season.shape_rules.ends_in_cup]
        own = map(Honour._make, awards.won_by(self.player, in_leagues))
        return sorted([*history.honours(entries), *own], key=lambda each: -each.entry.season.number)

    def _outing(self, fixture: Fixture, club: Club) -> Outing:
        assert fixture.match
        side = fixture.side_of(club)
        setup, events = from_json(fixture.match.setup), fixture.match.timeline
        # By name as well as number, because his shirt may have been another man's then.
        bench = setup.bench(side) if isinstance(setup, TouchlinePitchSetup) else ()
        named = {(each.number, each.name) for each in setup.team(side).players}
        named |= {(each.number, each.name) for each in bench}
        played = (self.player.number, self.player.name) in named and (
            self.player.number in touchline.who_played(setup, events, side)
        )
        scorers = [
            goal["number"] for each in events if (goal := each.get("goal")) and goal["side"] == side
        ]
        score = events[-1]["score"]
        return Outing(
            fixture,
            opponent=fixture.opponent_of(club),
            letter=fixture.letter_for(club),
            score=f"{score[side]}\N{EN DASH}{score[side.other]}",
            played=played,
            goals=scorers.count(self.player.number) if played else 0,
        )


def _goals(spell: PlayerSeason) -> int:
    return spell.goals + spell.cup_goals
