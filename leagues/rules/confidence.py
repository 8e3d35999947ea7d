"""How far a board trusts its manager, from 0 to 100, and what it does about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

NEW_MANAGER = 60
NEUTRAL = 50
REMEMBERED = 2 / 3  # of its distance from neutral, over a summer
LAST_CHANCE = 35  # no season starts lower, so that a warning can be answered
WARNING_LINE = 30
SOUGHT_AFTER = 70  # from here up, other clubs take notice

# Luck grows with the root of a season's length, so a point is weighed by that.
WEIGHT_OF_A_POINT = 7
MOST_FOR_THE_TABLE, MOST_AGAINST = 15, -35
ON_TARGET = 5
LUCK_EXCUSED = 1 / 2
TITLE, PROMOTION, RELEGATION, FORESEEN_RELEGATION = 20, 15, -15, -5
CUP, GIANT_KILLING, CUP_UPSET = 15, 3, -3
DEBT = -8

MOODS = ((85, "Devoted"), (SOUGHT_AFTER, "Happy"), (45, "Steady"), (WARNING_LINE, "Worried"))

# Stored with each appraisal, so a kind keeps its name.
WORDS = {
    "ahead": "On target, with {points} to spare",
    "behind": "{points} short of the target",
    "unlucky": "The side deserved {points} more",
    "target": "Met the target",
    "title": "Champions",
    "promotion": "Promoted",
    "relegation": "Relegated",
    "cup": "Won the cup",
    "giant_killing": "{giants} in the cup",
    "cup_upset": "Out of the cup to a lower division",
    "debt": "The club is in debt",
}


class Reason(NamedTuple):
    kind: str
    change: int
    figure: int = 0

    @property
    def text(self) -> str:
        points = "1 point" if self.figure == 1 else f"{self.figure} points"
        giants = "A giant-killing" if self.figure == 1 else f"{self.figure} giant-killings"
        return WORDS[self.kind].format(points=points, giants=giants)


@dataclass(frozen=True)
class Showing:
    """A season so far, as a board sees it."""

    matches: int  # in the whole championship
    on_target: bool
    lead: int  # in points, over the club that he must finish above. Negative if he trails it
    luck: float = 0  # points won, less those deserved
    share: float = 1  # of the matches played so far, those that were his
    is_over: bool = False
    champions: bool = False
    promoted: bool = False
    relegated: bool = False
    rated_to_go_down: bool = False
    won_cup: bool = False
    giants_killed: int = 0
    upset_in_cup: bool = False
    in_debt: bool = False


def at_start(last_season: int | None) -> int:
    """The board remembers most of what it felt, good or bad."""
    if last_season is None:
        return NEW_MANAGER
    return max(round(NEUTRAL + REMEMBERED * (last_season - NEUTRAL)), LAST_CHANCE)


def reasons(showing: Showing) -> list[Reason]:
    """Somebody who took over during the season answers only for his share of it."""
    league = [
        reason._replace(change=round(reason.change * showing.share))
        for reason in (*_table(showing), *_ending(showing))
    ]
    return [reason for reason in (*league, *_cup_and_cash(showing)) if reason.change]


def after(start: int, moved_by: list[Reason]) -> int:
    return max(0, min(100, start + sum(reason.change for reason in moved_by)))


def is_failing(confidence: int, on_target: bool) -> bool:
    """At a season's end this brings a warning or, after one, the sack."""
    return confidence < WARNING_LINE and not on_target


def mood(confidence: int) -> str:
    return next((word for least, word in MOODS if confidence >= least), "Angry")


def _table(showing: Showing) -> Iterator[Reason]:
    weight = WEIGHT_OF_A_POINT / sqrt(showing.matches)
    change = max(MOST_AGAINST, min(round(weight * showing.lead), MOST_FOR_THE_TABLE))
    if showing.lead > 0:
        yield Reason("ahead", change, showing.lead)
    elif not showing.on_target:
        yield Reason("behind", change, -showing.lead)
        if (missed := round(-showing.luck)) > 0:
            excused = max(MOST_AGAINST, round(weight * (showing.lead + LUCK_EXCUSED * missed)))
            yield Reason("unlucky", min(excused, 0) - change, missed)


def _ending(showing: Showing) -> Iterator[Reason]:
    if showing.champions:
        yield Reason("title", TITLE)
    elif showing.promoted:
        yield Reason("promotion", PROMOTION)
    elif showing.relegated:
        yield Reason("relegation", FORESEEN_RELEGATION if showing.rated_to_go_down else RELEGATION)
    elif showing.is_over and showing.on_target:
        yield Reason("target", ON_TARGET)


def _cup_and_cash(showing: Showing) -> Iterator[Reason]:
    if showing.won_cup:
        yield Reason("cup", CUP)
    yield Reason("giant_killing", GIANT_KILLING * showing.giants_killed, showing.giants_killed)
    if showing.upset_in_cup:
        yield Reason("cup_upset", CUP_UPSET)
    if showing.in_debt:
        yield Reason("debt", DEBT)
