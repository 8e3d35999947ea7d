"""How robots trade, and who wins a player."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from leagues.rules import ageing, money, squads
from leagues.rules.names import invent_name
from leagues.rules.players import POSITIONS, Footballer, Squad

ACTIVITY = 0.12  # the chance that a robot looks at the market in a round
ABOVE_ITS_MEANS = 0.08  # in skill, over its quality: a robot then sells a regular
KEPT_IN_HAND = 100_000
SALE_ABROAD = 0.25  # the chance a round, for a player offered at the lowest fee
FEWEST_FREE_AGENTS = 12


class Offer(NamedTuple):
    club_id: int
    player_id: int
    fee: int
    unasked: bool = False  # made for a player who was not for sale


def in_order(offers: Iterable[Offer], random: Random) -> list[Offer]:
    """The highest first, and equal ones by lot."""
    return sorted(offers, key=lambda offer: (-offer.fee, random.random()))


def wanted(squad: Squad, quality: float, cash: int, listed: Squad) -> Footballer | None:
    """Whom a robot bids for: a better regular if it is below par, or cover if it is short."""
    if len(squad) >= squads.USUAL_PLAYERS + 2:
        return None
    within_means = [
        player
        for player in listed
        if (player.asking_price or 0) <= cash - KEPT_IN_HAND
        and player.skill <= quality + 1.5
        and player not in squad
    ]
    if squads.standard(squad) < quality:
        weakest = squads.weakest_regulars(squad)
        useful = [player for player in within_means if player.skill > weakest[player.position]]
    elif len(squad) < squads.USUAL_PLAYERS:
        short = squads.thinnest(squad)
        useful = [each for each in within_means if each.position == short]
        useful = [each for each in useful if abs(each.skill - quality) < 1]
    else:
        return None
    return max(useful, key=lambda each: (each.skill, -(each.asking_price or 0)), default=None)


def robot_bid(player: Footballer, cash: int, random: Random) -> int:
    asked = player.asking_price or 0
    keen = int(round(asked * random.uniform(1, 1.1), -2))
    return max(asked, min(keen, cash, money.band_of(player).highest))


def unwanted(squad: Squad, quality: float, cash: int, random: Random) -> Footballer | None:
    """Whom a robot lists: a regular if it is above its means, or else a reserve to spare."""
    regulars = squads.regulars(squad)
    spare = [player for player in squad if not squads.why_needed(squad, player)]
    if cash < 0 or squads.standard(squad) > quality + ABOVE_ITS_MEANS:
        spare = [player for player in spare if player in regulars]
    elif len(squad) >= squads.USUAL_PLAYERS:
        spare = [player for player in spare if player not in regulars]
    else:
        return None
    return random.choice(spare) if spare else None


def robot_price(player: Footballer, random: Random) -> int:
    return int(round(money.value_of(player) * random.uniform(0.95, 1.1), -2))


def repriced(player: Footballer) -> Footballer:
    """When his value moves, an asking price must stay within the band around it."""
    if not player.asking_price:
        return player
    lowest, highest = money.band_of(player)
    return player._replace(asking_price=min(max(player.asking_price, lowest), highest))


def sells_abroad(player: Footballer, random: Random) -> bool:
    """The nearer his price is to the top of the band, the longer a buyer takes to turn up."""
    lowest, highest = money.band_of(player)
    bargain = (highest - (player.asking_price or highest)) / (highest - lowest)
    return random.random() < SALE_ABROAD * bargain**2


def free_agents(qualities: list[float], have: int, random: Random) -> list[Footballer]:
    """Enough players from abroad that even the smallest league has a market."""
    players = []
    for _ in range(have, max(FEWEST_FREE_AGENTS, len(qualities) // 2)):
        [position] = random.choices(POSITIONS, weights=list(squads.USUAL.values()))
        standard = random.choice(qualities)
        player = ageing.invent_player(position, ageing.any_age(random), standard, random)
        price = robot_price(player, random)
        players.append(player._replace(name=invent_name(random), asking_price=price))
    return players
