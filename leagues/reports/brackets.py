"""A season as people follow it: its tables and its brackets, from settled fixtures alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from leagues.models import Club, Competition, Entry, Fixture, Round, Season
from leagues.reports.progress import progress
from leagues.reports.standings import Standing, division_table, table_of
from leagues.rules.cup import neighbours
from leagues.rules.shapes.base import Source
from leagues.rules.shapes.knockout import columns


class Table(NamedTuple):
    name: str  # blank for a league's
    standings: list[Standing]

    @property
    def level(self) -> list[tuple[Standing, Standing]]:
        """Neighbours whom points do not part. The upper one's line says what does."""
        pairs = pairwise(self.standings)
        return [pair for pair in pairs if pair[0].line.decided_by and pair[0].line.played]


@dataclass(frozen=True)
class Seat:
    """One line of a tie in the bracket; without an entry, a club still to be found."""

    entry: Entry | None
    goals: int | None = None
    through: bool = False
    label: str = ""  # where that club will come from, if not from the tie before


@dataclass(frozen=True)
class Tie:
    seats: list[Seat]  # one, for a bye
    fixture: Fixture | None


class Column(NamedTuple):
    round: Round
    name: str
    ties: list[Tie]


class Bracket(NamedTuple):
    competition: Competition
    columns: list[Column]

    @property
    def name(self) -> str:
        return self.competition.name

    @property
    def winner(self) -> Club | None:
        return self.competition.winner

    @property
    def final(self) -> Fixture | None:
        return self.columns[-1].ties[0].fixture

    @property
    def next_column(self) -> Column | None:
        return next((each for each in self.columns if not each.round.settled_at), None)

    @property
    def near_columns(self) -> list[Column]:
        """For a narrow space: the next round and the one after it, or else the last two."""
        played = sum(bool(each.round.settled_at) for each in self.columns[:-2])
        return self.columns[played : played + 2]


def tables(season: Season, division: int = 1) -> list[Table]:
    """One for a league, one for each group, and none for a cup."""
    shape = season.shape_rules
    if not shape.ends_in_cup:
        return [Table("", division_table(season, division))]
    opener = season.competitions.get(follows=None)
    groups = shape.groups(list(opener.draw.values_list("club", flat=True)))
    sequels = shape.sequels(season.sizes[0])
    bound_for = {source: sequel.shape for sequel in sequels for source in sequel.places}
    return [
        Table(
            shape.group_name(number, len(groups)),
            [
                replace(each, bound_for=bound_for.get(Source(number, each.line.place), ""))
                for each in table_of(season, division, clubs)
            ],
        )
        for number, clubs in enumerate(groups)
    ]


def brackets(season: Season, among: Iterable[Competition] | None = None) -> list[Bracket]:
    """Of all its knock-outs, or of those among some competitions. A cup comes before its plate."""
    competitions = season.competitions.all() if among is None else among
    if not (knockouts := [each for each in competitions if each.shape_rules.knockout]):
        return []
    entries = {entry.club_id: entry for entry in season.entries.select_related("club__manager")}
    return [_bracket(competition, entries) for competition in knockouts]


def _bracket(competition: Competition, entries: dict[int, Entry]) -> Bracket:
    dates = list(competition.rounds.all())
    fixtures: dict[frozenset[int | None], Fixture] = {
        frozenset((each.home_id, each.away_id)): each
        for each in competition.fixtures.select_related("round", "home", "away")
    }

    def seat(club: int | None, label: str = "") -> Seat:
        return Seat(entries[club]) if club else Seat(None, label=label)

    def tie(seats: list[Seat]) -> Tie:
        fixture = fixtures.get(frozenset(each.entry.club_id for each in seats if each.entry))
        if fixture is None:
            return Tie(seats, None)
        sides = ((fixture.home_id, fixture.home_goals), (fixture.away_id, fixture.away_goals))
        seats = [Seat(entries[club], goals, club == fixture.winner_id) for club, goals in sides]
        return Tie(seats, fixture)

    opening = [
        [seat(each.club_id, each.source_name) for each in pair if each.club_id or each.source]
        for pair in neighbours(list(competition.draw.all()))
    ]
    later = [
        [[*map(seat, pair)] for pair in neighbours(column)]
        for column in columns(progress(competition))[1:-1]
    ]
    return Bracket(
        competition,
        [
            Column(date, competition.round_name(date), [*map(tie, pairs)])
            for date, pairs in zip(dates, [opening, *later], strict=True)
        ],
    )
