"""A season's cup alone, for callers outside the site.

The site itself runs every knock-out through `competitions`, and shows it by `reports.brackets`.
"""

from leagues.matchday import competitions
from leagues.models import League, Round, Season
from leagues.reports.brackets import Seat as Seat
from leagues.reports.brackets import Tie as Tie
from leagues.reports.brackets import brackets
from leagues.reports.progress import progress
from leagues.rules.shapes import CUP
from leagues.rules.shapes.knockout import columns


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
    return columns(progress(cup)) if (cup := season.cup) else [[]]


def bracket(season: Season) -> list[tuple[Round, list[Tie]]]:
    found = brackets(season, season.competitions.filter(shape=CUP))
    return [(each.round, each.ties) for cup in found for each in cup.columns]
