"""A friendly's two sides: invented, and exactly equal."""

from random import Random

from leagues.rules.mini_times import A_MATCH
from leagues.rules.names import invent_name
from leagues.rules.presets import KIT
from matches.engine.ratings import match_ratings
from matches.engine.setups import WheelSetup
from matches.engine.teams import FORMATIONS, Pick, Team

KITS = ((KIT["sky"], KIT["navy"]), (KIT["amber"], KIT["claret"]))
FORMATION, STRENGTH, MORALE = "4-4-2", 55, 9


def friendly_setup(names: tuple[str, str], passive: int, words: tuple[str, str]) -> WheelSetup:
    home, away = map(_eleven, names)
    home_rating, away_rating = match_ratings(home, away)
    return WheelSetup(
        home, away, home_rating, away_rating, passive, A_MATCH, A_MATCH, False, *words
    )


def _eleven(manager: str) -> Team:
    """A manager has the same players in every friendly."""
    random, players = Random(manager), list[Pick]()
    for position, many in FORMATIONS[FORMATION].items():
        for _ in range(many):
            name = invent_name(random, [player.name for player in players])
            players.append(Pick(len(players) + 1, name, position, STRENGTH))
    return Team(manager, FORMATION, tuple(players), MORALE)
