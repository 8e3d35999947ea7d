"""Every number that may be tuned.

A setup carries its own copy, so a stored match verifies whatever happens to these defaults.
All are whole numbers, which read the same in every language.
"""

from typing import NamedTuple


class WheelTunables(NamedTuple):
    """Milliseconds from each kind of event to the next."""

    kick_off_ms: int = 2500
    spin_ms: int = 5000
    captain_ms: int = 9000


class PitchTunables(NamedTuple):
    # Scores, bars and their weights are in thousandths.
    home_bonus: int = 900
    morale_weight: int = 56
    midfield_bar: int = 10_000
    midfield_weight: int = 630
    spare_midfielder: int = 250
    defence_bar: int = 11_880
    defence_weight: int = 600
    attack_weight: int = 125
    spare_defender: int = 59  # The share of the remaining chances that he shuts out.
    lowest_bar: int = 3000
    highest_bar: int = 16_000
    penalty_chance: int = 750

    close_tackle: int = 10  # Players this close in strength toss a coin for the ball.

    kick_off_ms: int = 2000
    half_ms: int = 30_000
    half_time_ms: int = 2500
    penalty_ms: int = 2500

    @property
    def let_a_match_end(self) -> bool:
        """The ball can be lost in midfield, and a penalty can go either way."""
        return 2000 <= self.lowest_bar <= self.highest_bar and 0 < self.penalty_chance < 1000
