"""The league's side of each set of rules: Standard, and Touchline with its calls during play."""

from collections.abc import Mapping
from typing import NamedTuple

from matches.engine import touchline
from matches.engine.formats import Rules, Setup
from matches.engine.registry import offers
from matches.engine.touchline.plans import Recipe
from matches.engine.touchline.setups import Benches

CALL_SECONDS = (4, 8)  # what a host can choose
FIRST_CALL_SECONDS = 12  # for somebody's first ever call, which comes with a lesson
USUAL_SPELLS = 6


class Habit(NamedTuple):
    """A robot's: its name among the engine's habits, and the share of calls that follow it."""

    name: str
    share: float


# What a side calls by itself: a robot's habit, or a person's favourite call in each standing.
Leaning = Habit | Mapping[str, str]


def recipe_of(leaning: Leaning) -> Recipe:
    return Recipe.of_habit(*leaning) if isinstance(leaning, Habit) else Recipe.of(leaning)


class RuleSet:
    """The Standard rules, under which a match needs nobody once it has kicked off."""

    label = "Standard"
    offer = "Make your choices before kick-off, then watch the match."
    has_calls = False

    def setup(self, standard: Setup, seconds: int, is_a_first: bool, benches: Benches) -> Setup:
        return standard

    def added_seconds(self, call_seconds: int) -> int:
        """How much longer a round takes than under the Standard rules."""
        return 0


class Touchline(RuleSet):
    label = "Touchline"
    offer = "Read your rival, and make a call six or so times in each match."
    has_calls = True

    def setup(self, standard: Setup, seconds: int, is_a_first: bool, benches: Benches) -> Setup:
        first = max(seconds, FIRST_CALL_SECONDS) if is_a_first else seconds
        return touchline.prepare(
            standard, call_ms=1000 * seconds, first_call_ms=1000 * first, benches=benches
        )

    def added_seconds(self, call_seconds: int) -> int:
        return USUAL_SPELLS * call_seconds


RULE_SETS: dict[str, RuleSet] = {
    Rules.STANDARD.value: RuleSet(),
    Rules.TOUCHLINE.value: Touchline(),
}


def fault(format: str, rules: str) -> str | None:
    """Why a match of this format cannot be played by these rules."""
    if rules not in RULE_SETS:
        return f"The rules are {' or '.join(RULE_SETS)}."
    if not offers(format, rules):
        return f"The {RULE_SETS[rules].label} rules cannot be played in this format."
    return None
