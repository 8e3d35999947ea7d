"""What a rival has been calling, in a sentence."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import sqrt

from matches.engine.touchline import CALLS, HABITS, Call

Tally = Mapping[str, Mapping[str, int]]  # of one match: by standing, then by call

KNOWN_UP_TO_LEVEL = 3  # above it a robot's habit must be worked out from its matches
FEWEST_CALLS = 4
TELLING = 1.4  # standard deviations above a third of the calls
NO_PATTERN = "No pattern in their calls so far."


def report(tallies: Iterable[Tally], habit: str | None = None) -> str:
    """`habit` is a robot's, where it has a name for it."""
    seen = _pattern(tallies)
    if habit:
        return f"Their manager {HABITS[habit].words}. {seen or ''}".strip()
    return seen or NO_PATTERN


def _pattern(tallies: Iterable[Tally]) -> str | None:
    counts: dict[str, Counter[str]] = {"": Counter()}
    for tally in tallies:
        for standing, calls in tally.items():
            counts[""].update(calls)
            counts.setdefault(f" when {standing}", Counter()).update(calls)
    findings = [
        (_surprise(calls[call], calls.total()), when, call)
        for when, calls in counts.items()
        for call in CALLS
        if calls.total() >= FEWEST_CALLS
    ]
    surprise, when, call = max(findings, key=lambda each: each[0], default=(0, "", Call.PRESS))
    if surprise < TELLING:
        return None
    return f"{call.label} in {counts[when][call]} of their last {counts[when].total()} calls{when}."


def _surprise(made: int, out_of: int) -> float:
    share = 1 / len(CALLS)
    return (made - out_of * share) / sqrt(out_of * share * (1 - share))
