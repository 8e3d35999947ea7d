from collections.abc import Iterator
from random import Random

from leagues.rules import mini_times, weather
from leagues.rules.formats.base import LeagueFormat, Sides
from matches.engine.registry import format_named
from matches.engine.setups import WheelSetup
from matches.engine.weather import WEATHERS


class Wheel(LeagueFormat):
    match_format = format_named("wheel")
    offer = "A few spins decide each match. You choose how many to risk."
    tie_break = "in sudden death"
    first_steps = (
        (
            "Put in 1 to 5 spins.",
            "Your rival does too, in secret, and the match has the sum.",
        ),
        ("Press Ready, and watch.", "The better team owns more of the wheel."),
    )
    round_seconds = (45, 76)
    mini_times_a_match = mini_times.PER_MATCH
    has_weather = True
    uses_ratings = True

    def setup(self, sides: Sides, orders: tuple[int, int], words: tuple[str, str]) -> WheelSetup:
        assert sides.weather is not None
        return WheelSetup(
            *sides.teams, *sides.ratings, sides.weather, *orders, sides.knockout, *words
        )

    def championship_weathers(self, matches: int, random: Random) -> Iterator[int]:
        return iter(weather.draw_weathers(matches, random))

    def tie_weather(self, random: Random) -> int:
        return random.choice(WEATHERS)
