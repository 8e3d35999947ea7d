"""What went on at a club away from the pitch in one season, and how a review tells it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from leagues.rules.money import written
from leagues.rules.story.words import count, listed

STILL_NEW = 8  # rounds after a signing
STILL_A_BOY = 19


class Transfer(NamedTuple):
    player: str
    other_club: str | None  # None is abroad
    fee: int
    round: int


class Graduate(NamedTuple):
    player: str
    age: int
    matches: int


class Job(NamedTuple):
    """A person's time at the club."""

    manager: str
    earlier_clubs: Mapping[int, str]  # in this league, the latest last
    is_new: bool = False  # it began in this season, and he came from another club
    warned: bool = False  # he began the season on a final warning
    outcome: str = ""  # of the board's meeting after it


@dataclass(frozen=True)
class Backstory:
    signings: Sequence[Transfer] = ()
    sales: Sequence[Transfer] = ()
    built: Mapping[str, int] = field(default_factory=dict)  # each facility's name, and new level
    graduates: Sequence[Graduate] = ()
    jobs: Mapping[int | None, Job] = field(default_factory=dict)  # by tenure

    def is_new_signing(self, player: str, round: int) -> bool:
        signed = (each.round for each in self.signings if each.player == player)
        return any(0 < round - then <= STILL_NEW for then in signed)

    def is_academy_boy(self, player: str) -> bool:
        return any(each.player == player and each.age <= STILL_A_BOY for each in self.graduates)


def building(story: Backstory) -> Iterator[str]:
    if story.signings:
        dearest = max(story.signings, key=lambda each: each.fee)
        which = "The biggest signing" if story.signings[1:] else "The one signing"
        seller = dearest.other_club or "abroad"
        yield f"{which} was {dearest.player}, from {seller} for {written(dearest.fee)}."
    if story.sales:
        dearest = max(story.sales, key=lambda each: each.fee)
        buyer = f"to {dearest.other_club}" if dearest.other_club else "abroad"
        yield f"{dearest.player} was sold {buyer} for {written(dearest.fee)}."
    if story.built:
        works = [f"the {name.lower()} to level {level}" for name, level in story.built.items()]
        yield f"The builders took {listed(works)}."
    best = max(story.graduates, key=lambda each: each.matches, default=None)
    if best and best.matches >= 10:
        matches = count(best.matches, "match", "matches")
        yield f"{best.player}, who came through the academy, played {matches} at {best.age}."


def the_manager(story: Backstory) -> Iterator[str]:
    for job in story.jobs.values():
        if job.is_new:
            last_club = list(job.earlier_clubs.values())[-1]
            yield f"It was a first season here for {job.manager}, who came from {last_club}."
        if job.outcome in _OUTCOMES:
            yield _OUTCOMES[job.outcome].format(job.manager)


_OUTCOMES = {
    "warned": "The board has run out of patience, and {} is on a final warning.",
    "reprieved": "{} began it on a final warning, and did enough to have it lifted.",
    "sacked": "It cost {} the job.",
}
