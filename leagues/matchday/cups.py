"""The cup of a league with several divisions, as a bracket."""

from dataclasses import dataclass

from leagues.matchday import competitions
from leagues.models import Entry, Fixture, League, Round, Season
from leagues.rules.cup import neighbours
from leagues.rules.shapes.knockout import columns


@dataclass(frozen=True)
class Seat:
    """One line of a tie in the bracket; without an entry, a winner still to be found."""

    entry: Entry | None
    goals: int | None = None
    through: bool = False


@dataclass(frozen=True)
class Tie:
    seats: list[Seat]  # one, for a bye
    fixture: Fixture | None


def draw_ties(league: League, season: Season, cup_round: int) -> None:
    """Does nothing if that round has its ties."""
    cup = season.cup
    assert cup
    if cup.rounds.filter(step=cup_round, number__gt=cup.paired_until).exists():
        competitions.pair(league, cup)


def advance(league: League, played: Round) -> None:
    competitions.advance(league, played)


def places(season: Season) -> list[list[int | None]]:
    """The bracket's club ids before each round and after the last; None until known."""
    return columns(competitions.progress(cup)) if (cup := season.cup) else [[]]


def bracket(season: Season) -> list[tuple[Round, list[Tie]]]:
    if (cup := season.cup) is None:
        return []
    entries = {entry.club_id: entry for entry in season.entries.select_related("club")}
    fixtures: dict[frozenset[int | None], Fixture] = {
        frozenset((each.home_id, each.away_id)): each for each in cup.fixtures.all()
    }

    def tie(date: Round, pair: tuple[int | None, int | None]) -> Tie:
        if fixture := fixtures.get(frozenset(pair)):
            sides = ((fixture.home_id, fixture.home_goals), (fixture.away_id, fixture.away_goals))
            seats = [Seat(entries[club], goals, club == fixture.winner_id) for club, goals in sides]
            return Tie(seats, fixture)
        clubs = pair[:1] if date.step == 1 else pair
        return Tie([Seat(entries[club] if club else None) for club in clubs], None)

    return [
        (date, [tie(date, pair) for pair in neighbours(column)])
        for date, column in zip(cup.rounds.all(), places(season), strict=False)
    ]
