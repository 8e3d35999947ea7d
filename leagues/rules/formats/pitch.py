from leagues.rules.formats.base import LeagueFormat, Sides
from matches.engine.registry import format_named
from matches.engine.setups import PitchSetup


class Pitch(LeagueFormat):
    match_format = format_named("pitch")
    offer = "A minute of attacks, tackles and shots. You pick the side."
    tie_break = "on penalties"
    first_steps = (
        ("Look at your line-up,", "or trust your assistant's."),
        (
            "Press Ready, and watch.",
            "An attack must beat the midfield, the defence and the keeper.",
        ),
    )
    round_seconds = (65, 95)

    def setup(self, sides: Sides, orders: tuple[int, int], words: tuple[str, str]) -> PitchSetup:
        return PitchSetup(*sides.teams, sides.knockout, sides.home_through, *words)
