"""A manager's reputation, and the clubs that it opens to him.

Reputations and clubs share one scale: 0 is the foot of the pyramid, and 100 its top.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from leagues.rules.pyramid import pyramid_rating

UNKNOWN = 10
A_SEASON_COUNTS = 1 / 2  # against all that went before it
FOR_A_TROPHY, FOR_THE_SACK = 8, -10
REACH = 20  # how far above his reputation a club will look at him
STEP_UP = 6  # a club less far above his own would be no temptation
SHORTLIST = 10  # the greatest clubs open to him, among which the vacancies fall
OFFERS_ON_SUCCESS, OFFERS_WHEN_SACKED = 2, 3

NAMES = ((90, "Legendary"), (70, "Renowned"), (45, "Respected"), (20, "Promising"))


class Showing(NamedTuple):
    """A finished season, as other clubs see it."""

    finished: float  # on the scale
    rated: float  # where the squad should have finished
    trophies: int = 0
    sacked: bool = False


class Job(NamedTuple):
    club: int
    division: int
    seeding: int  # its squad's place in that division
    stature: float  # on the scale
    shortfall: int  # the places by which it has just missed its target


def stature(sizes: Sequence[int], division: int, place: int) -> float:
    return 100 * (pyramid_rating(sizes, division, place) - 1) / (sum(sizes) - 1)


def reputation(seasons: Iterable[Showing]) -> int:
    """It follows where he finishes, and more so when that is above or below his squad."""
    figure = float(UNKNOWN)
    for season in seasons:
        worth = season.finished + (season.finished - season.rated) / 2
        worth += FOR_A_TROPHY * season.trophies + FOR_THE_SACK * season.sacked
        figure = max(0, min(100, figure + A_SEASON_COUNTS * (worth - figure)))
    return round(figure)


def name(figure: int) -> str:
    return next((word for least, word in NAMES if figure >= least), "Unknown")


def greater_jobs(own: Job, others: Sequence[Job], figure: int) -> list[Job]:
    """Never more than one division up, so no career skips a part of the climb."""
    open_to_him = [
        job
        for job in others
        if own.stature + STEP_UP <= job.stature <= figure + REACH
        and job.division >= own.division - 1
    ]
    return _vacancies(open_to_him, OFFERS_ON_SUCCESS)


def lesser_jobs(own: Job, others: Sequence[Job], figure: int) -> list[Job]:
    """If no club is lesser, or none would have him, the very least of the others will."""
    open_to_him = [job for job in others if job.stature < min(own.stature, figure + REACH)]
    least = sorted(others, key=lambda job: job.stature)[:OFFERS_WHEN_SACKED]
    return _vacancies(open_to_him or least, OFFERS_WHEN_SACKED)


def _vacancies(jobs: Sequence[Job], how_many: int) -> list[Job]:
    """The clubs that want a new manager are those that have had the worst seasons."""
    shortlist = sorted(jobs, key=lambda job: -job.stature)[:SHORTLIST]
    wanting = sorted(shortlist, key=lambda job: -job.shortfall)[:how_many]
    return [job for job in shortlist if job in wanting]
