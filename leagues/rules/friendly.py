"""A friendly's two sides: invented, and exactly equal."""

from random import Random

from leagues.rules.condition import USUAL_MORALE
from leagues.rules.mini_times import PER_MATCH
from leagues.rules.names import invent_name
from leagues.rules.presets import KIT
from matches.engine.ratings import match_ratings
from matches.engine.setups import WheelSetup
from matches.engine.teams import FORMATIONS, Pick, Team

KITS = ((KIT["sky"], KIT["navy"]), (KIT["amber"], KIT["claret"]))
FORMATION, STRENGTH = "4-4-2", 55


def friendly_setup(names: tuple[str, str], passive: int, words: tuple[str, str]) -> WheelSetup:
    # No two of the 22 share a surname, and a rematch is played by the same men.
    random, taken = Random("/".join(sorted(names))), list[str]()
    first, second = (_eleven(name, random, taken) for name in sorted(names))
    home, away = (first, second) if first.name == names[0] else (second, first)
    home_rating, away_rating = match_ratings(home, away)
    return WheelSetup(
        home, away, home_rating, away_rating, passive, PER_MATCH, PER_MATCH, False, *words
    )


def _eleven(manager: str, random: Random, taken: list[str]) -> Team:
    players: list[Pick] = []
    for position, many in FORMATIONS[FORMATION].items():
        for _ in range(many):
            taken.append(name := invent_name(random, taken))
            players.append(Pick(len(players) + 1, name, position, STRENGTH))
    return Team(manager, FORMATION, tuple(players), USUAL_MORALE)
