"""Resting the tired: the one instruction that an assistant follows, and what it does to a side."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from leagues.rules import condition, lineups
from leagues.rules.lineups import ELEVEN, PLACES, VACANT, Lineup
from leagues.rules.players import Footballer, Squad
from matches.engine.teams import FORMATIONS

THRESHOLDS = range(15, 20)  # that a manager can choose
ROBOTS_THRESHOLDS = {1: 14, 2: 15, 3: 15, 4: 16, 5: 16, 6: 17, 7: 18}  # by level
FORECAST_MATCHES = 30


class Instruction(NamedTuple):
    rest_below: int | None = None  # a fitness
    pinned: Collection[int] = ()  # ids of those who start whenever they are not injured

    def rests(self, player: Footballer) -> bool:
        return player.fitness < (self.rest_below or 0) and player.id not in self.pinned


def pick(
    squad: Squad, instruction: Instruction, formation: str = "", chosen: Sequence[int] = ()
) -> Lineup:
    """As `lineups.pick`, but a tired player plays only if his stand-in is not half as strong."""
    below, pinned = instruction.rest_below or 0, instruction.pinned
    tired = {each.id: each for each in squad if each.fitness < below and each.id not in pinned}
    if tired:
        squad = [
            each.with_fitness(each.fitness // 2) if each.id in tired else each for each in squad
        ]
    if pinned:
        starters = [each for each in lineups.available(squad) if each.id in pinned]
        formation = formation or lineups.best_formation(squad, with_room_for(starters))
        chosen = _with(starters, squad, formation, chosen)
    formation, players = lineups.pick(squad, formation, chosen)
    return Lineup(formation, tuple([tired.get(each.id, each) for each in players]))


def with_room_for(players: Squad) -> list[str]:
    """The formations in which all of them can play in their own positions."""
    wanted = Counter(player.position for player in players)
    return [name for name, lines in FORMATIONS.items() if wanted <= Counter(lines)]


def forecast(squad: Squad, instruction: Instruction, formation: str = "") -> float:
    """The mean strength of the elevens of the matches ahead, if nobody were injured."""
    squad, random, strengths = [each._replace(injured_for=0) for each in squad], Random(0), []
    for _ in range(FORECAST_MATCHES):
        lineup = pick(squad, instruction, formation)
        strengths.append(lineup.strength)
        playing = {player.id for player in lineup.players}
        squad = [
            each.with_fitness(
                condition.after_playing(each.fitness, random)
                if each.id in playing
                else condition.after_resting(each.fitness)
            )
            for each in squad
        ]
    return fmean(strengths)


def _with(starters: Squad, squad: Squad, formation: str, chosen: Sequence[int]) -> list[int]:
    """Each takes an empty place of his position, or else that of its weakest unpinned player."""
    eleven, pinned = list(chosen or [VACANT] * ELEVEN), {player.id for player in starters}
    strengths = {each.id: each.strength for each in squad if not each.injured_for}
    for player in starters:
        places = [
            place
            for place, position in enumerate(PLACES[formation])
            if position == player.position and eleven[place] not in pinned
        ]
        if places and player.id not in eleven:
            eleven[min(places, key=lambda place: strengths.get(eleven[place], 0))] = player.id
    return eleven
