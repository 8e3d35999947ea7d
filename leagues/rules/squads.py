"""What a squad must hold, how good it is, and how a first one is dealt."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from leagues.rules import ageing
from leagues.rules.names import invent_name
from leagues.rules.players import POSITIONS, Footballer, Squad
from matches.engine.teams import Position

MIN_PLAYERS, MAX_PLAYERS = 16, 25
USUAL = dict(zip(POSITIONS, (2, 7, 7, 4), strict=True))
FEWEST = dict(zip(POSITIONS, (2, 5, 5, 3), strict=True))
REGULARS = dict(zip(POSITIONS, (1, 5, 5, 3), strict=True))
USUAL_PLAYERS = sum(USUAL.values())

REGULARS_LEAD = 0.28  # in skill, over the mean of a usual squad
DEALT_FITNESS, FITNESS_SPREAD = 17, 3
FIRST_NUMBERS = dict(zip(POSITIONS, ((1,), (2, 3, 4, 5), (6, 7, 8, 11), (9, 10)), strict=True))


def ranked(squad: Squad, position: Position) -> list[Footballer]:
    """Those of one position, the most skilful first."""
    players = [player for player in squad if player.position == position]
    return sorted(players, key=lambda player: (-player.skill, player.age))


def regulars(squad: Squad) -> list[Footballer]:
    return [each for position, few in REGULARS.items() for each in ranked(squad, position)[:few]]


def weakest_regulars(squad: Squad) -> dict[str, int]:
    """By position, the skill that a signing must beat to improve the side."""
    return {player.position: player.skill for player in regulars(squad)}


def standard(squad: Squad) -> float:
    """A squad's mean skill, judged by its regulars so that hoarding reserves changes nothing."""
    skills = [player.skill for player in regulars(squad)]
    return sum(skills) / len(skills) - REGULARS_LEAD


def why_needed(squad: Squad, player: Footballer) -> str | None:
    """The rule that the squad would break without him, if any."""
    if len(squad) <= MIN_PLAYERS:
        return f"a squad needs at least {MIN_PLAYERS} players"
    if [each.position for each in squad].count(player.position) <= FEWEST[player.position]:
        return f"a squad needs at least {FEWEST[player.position]} {player.position}s"
    return None


def thinnest(squad: Squad) -> Position:
    """The position that most needs another player."""
    have = Counter(player.position for player in squad)
    return min(POSITIONS, key=lambda each: (have[each] >= FEWEST[each], have[each] / USUAL[each]))


def is_legal(squad: Squad) -> bool:
    have = Counter(player.position for player in squad)
    return len(squad) >= MIN_PLAYERS and all(have[each] >= FEWEST[each] for each in POSITIONS)


def free_number(squad: Squad, position: Position) -> int:
    worn = {player.number for player in squad}
    usual = (number for number in FIRST_NUMBERS[position] if number not in worn)
    return next(usual, None) or next(number for number in count(12) if number not in worn)


def registered(player: Footballer, squad: Squad, random: Random) -> Footballer:
    """An invented player with a name and a number that are his own in this squad."""
    name = invent_name(random, [each.name for each in squad])
    return player._replace(name=name, number=free_number(squad, player.position))


def youngsters(squad: Squad, size: int, quality: float, random: Random) -> list[Footballer]:
    """Those who must come up from the youth team to make the squad legal and of this size."""
    grown = list(squad)
    while len(grown) < size or not is_legal(grown):
        player = ageing.invent_player(thinnest(grown), ageing.YOUNGEST, quality, random)
        grown.append(registered(player, grown, random))
    return grown[len(squad) :]


def deal(quality: float, talent: Random, names: Random) -> list[Footballer]:
    """A first squad. Only `talent` bears on its strength, so two clubs can be dealt equals."""
    players = [
        ageing.invent_player(position, ageing.any_age(talent), quality, talent)
        for position, many in USUAL.items()
        for _ in range(many)
    ]
    players = brought_to(players, quality)
    squad: list[Footballer] = []
    for position in POSITIONS:
        for player, fitness in zip(ranked(players, position), _fitnesses(talent), strict=False):
            squad.append(registered(player._replace(fitness=fitness), squad, names))
    return squad


def brought_to(squad: Squad, quality: float) -> list[Footballer]:
    """The same players, all made better or worse alike until they are of this standard."""
    low, high = -2.0, 2.0
    for _ in range(14):
        shift = (low + high) / 2
        moved = [player.with_ability(player.ability + shift) for player in squad]
        gap = standard(moved) - quality
        if abs(gap) <= 0.5 / sum(REGULARS.values()):
            break
        low, high = (shift, high) if gap < 0 else (low, shift)
    return moved


def _fitnesses(random: Random) -> Iterator[int]:
    """In pairs that cancel out, so that luck with fitness does not outweigh a club's quality."""
    yield DEALT_FITNESS
    while True:
        swing = random.randint(-FITNESS_SPREAD, FITNESS_SPREAD)
        yield from (DEALT_FITNESS + swing, DEALT_FITNESS - swing)
