"""Squads to order, for tests."""

from leagues.rules.players import POSITIONS, Footballer
from leagues.rules.squads import USUAL


def even_squad(shape=None, skill=3):
    """Equal players, with ids and shirt numbers from 1, goalkeepers first."""
    shape = dict(zip(POSITIONS, shape, strict=True)) if shape else USUAL
    positions = [position for position, many in shape.items() for _ in range(many)]
    return [
        Footballer(f"Player {number}", position, 26, skill, skill, number=number, id=number)
        for number, position in enumerate(positions, 1)
    ]


def changed(squad, *numbers, **changes):
    return [each._replace(**changes) if each.number in numbers else each for each in squad]


def for_sale(league, price, club=None, skill=2):
    """Put on the market a player of 26: a club's midfielder, or someone from abroad."""
    players = league.players.active().filter(club=club, position="midfielder")
    player = players.exclude(age=26, skill=skill, asking_price=price).order_by("pk").last()
    player.age, player.skill, player.ability, player.asking_price = 26, skill, skill, price
    player.save()
    return player
