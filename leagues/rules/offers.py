"""Offers for players who are not for sale: a manager's, and a robot's for his stars."""

from random import Random

from leagues.rules import market, money, squads
from leagues.rules.players import Footballer, Squad

LOWEST_OFFER, HIGHEST_OFFER = 140, 170  # per cent of his value
FEWEST_KEPT = 18  # a robot with no more players than this hears no offers
FURTHEST_DROP = 1  # divisions
OPEN_FOR = 3  # rounds in which a person may answer

RAID = 0.04  # the chance, each round, that a robot comes for one of a person's stars
STARS = 3  # his most valuable players


def band(player: money.Valued) -> money.Band:
    worth = money.value_of(player)
    return money.Band(worth * LOWEST_OFFER // 100, worth * HIGHEST_OFFER // 100)


def will_move(division: int, to_division: int) -> bool:
    return to_division - division <= FURTHEST_DROP


def robot_can_spare(squad: Squad, player: Footballer) -> bool:
    return len(squad) > FEWEST_KEPT and not squads.why_needed(squad, player)


def robot_can_buy(squad: Squad, cash: int, fee: int) -> bool:
    return fee <= cash - market.KEPT_IN_HAND and len(squad) < squads.USUAL_PLAYERS + 2


def proceeds(player: money.Valued, fee: int) -> int:
    """Of a person's fee, the player and his agent keep all that lies above the usual band.

    Otherwise a premium would be a way to hand cash to a friend, or to one's next club.
    """
    return money.proceeds(min(fee, money.band_of(player).highest))


def stars(squad: Squad) -> list[Footballer]:
    """Those whom a robot might come for."""
    dearest = sorted(squad, key=lambda each: -money.value_of(each))[:STARS]
    return [each for each in dearest if not (each.asking_price or squads.why_needed(squad, each))]


def robot_offer(player: Footballer, random: Random) -> int:
    return random.randint(*band(player)) // 100 * 100
