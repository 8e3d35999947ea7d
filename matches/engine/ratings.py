"""Wheel ratings from the squads, so that skill counts the same way in both formats."""

from matches.engine.bars import chances_for
from matches.engine.setups import PitchSetup
from matches.engine.teams import Side, Team
from matches.engine.tunables import PitchTunables

# An ordinary side scores from one toss in ten, and reads about 50.0.
TENTHS_PER_CERTAIN_GOAL = 5000
# The wheel adds its own home advantage.
NEUTRAL_GROUND = PitchTunables(home_bonus=0)


def match_ratings(home: Team, away: Team) -> tuple[int, int]:
    """Each side's rating in tenths: its chance of scoring from one toss against the other."""
    setup = PitchSetup(home, away, tunables=NEUTRAL_GROUND)
    return _rating(setup, Side.HOME), _rating(setup, Side.AWAY)


def _rating(setup: PitchSetup, side: Side) -> int:
    return max(round(TENTHS_PER_CERTAIN_GOAL * chances_for(setup, side).goal), 1)
