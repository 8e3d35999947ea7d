"""The measures by which a run of seasons does or does not look like football."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean

from leagues.rules.table import Score, table

THRASHING = 4


@dataclass(frozen=True)
class Figures:
    goals: float  # a match
    home_wins: float  # this and the next three are shares of all matches
    draws: float
    goalless: float
    thrashings: float
    champion: float  # points a match
    bottom: float


def figures(championships: Sequence[Sequence[Score[Hashable]]]) -> Figures:
    goals = [(home, away) for scores in championships for _, _, home, away in scores]
    tables = [table(_clubs(scores), scores) for scores in championships]
    return Figures(
        goals=fmean(home + away for home, away in goals),
        home_wins=fmean(home > away for home, away in goals),
        draws=fmean(home == away for home, away in goals),
        goalless=fmean(home == away == 0 for home, away in goals),
        thrashings=fmean(abs(home - away) >= THRASHING for home, away in goals),
        champion=fmean(lines[0].points / lines[0].played for lines in tables),
        bottom=fmean(lines[-1].points / lines[-1].played for lines in tables),
    )


def _clubs(scores: Sequence[Score[Hashable]]) -> list[Hashable]:
    return list(dict.fromkeys(club for score in scores for club in score[:2]))
