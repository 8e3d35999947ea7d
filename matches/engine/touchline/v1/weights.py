"""Sound play, bent towards favourite calls and rounded to the whole numbers of a plan."""

from collections.abc import Mapping

from matches.engine.formats import Json
from matches.engine.teams import Side
from matches.engine.touchline.calls import CALLS, WINS, Call, barred_call, standing_of
from matches.engine.touchline.situations import ROWS
from matches.engine.touchline.v1.sound import SoundPlay

SCALE = 100
WIDEST_LEAD = 3  # Beyond it the calls hardly matter, and a plan would only grow.


def call_weights(
    sound: SoundPlay, spells: int, side: Side, favourites: Mapping[str, Call], share: float
) -> list[Json]:
    situations = [(WINS.index(last), barred_call(last, side)) for last in ROWS[side]]
    sign, rest = 1 if side is Side.HOME else -1, 1 - share

    def rows(left: int, lead: int) -> list[list[int]]:
        favourite, found = favourites.get(standing_of(lead)), []
        mixes = sound.mixes(left, sign * lead)
        for last, barred in situations:
            mix = mixes[last][side is Side.AWAY]
            if favourite and favourite is not barred:
                mix = [rest * mix[0], rest * mix[1], rest * mix[2]]
                mix[CALLS.index(favourite)] += share
            found.append([round(SCALE * mix[0]), round(SCALE * mix[1]), round(SCALE * mix[2])])
        return found

    def leads(left: int) -> range:
        """Those that can have come about, and can still be lost."""
        most_in_a_spell = sound.safe[1]
        reach = min((spells - left) * most_in_a_spell, sound.safe[left], WIDEST_LEAD)
        return range(-reach, reach + 1)

    return [{str(lead): rows(left, lead) for lead in leads(left)} for left in range(spells, 0, -1)]
