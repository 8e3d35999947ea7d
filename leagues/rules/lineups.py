"""Elevens: which are legal, and the one that the assistant picks."""

from collections.abc import Sequence
from typing import NamedTuple

from leagues.rules.players import POSITIONS, Footballer, Squad
from matches.engine.teams import FORMATIONS, FORWARDS, Pick, Position, Team

ELEVEN = 11
TIRED_BELOW = 17
VACANT = 0  # in place of a player's id
# The position of each place in a formation, from the goalkeeper forwards.
PLACES = {
    name: tuple(position for position, many in lines.items() for _ in range(many))
    for name, lines in FORMATIONS.items()
}


class Lineup(NamedTuple):
    formation: str
    players: tuple[Footballer, ...]  # in the order of PLACES

    @property
    def places(self) -> list[tuple[Footballer, Position]]:
        return list(zip(self.players, PLACES[self.formation], strict=True))

    @property
    def strength(self) -> int:
        return sum(player.strength_as(position) for player, position in self.places)

    def team(self, name: str, morale: int) -> Team:
        picks = (
            Pick(player.number, player.name, position, player.strength_as(position))
            for player, position in self.places
        )
        return Team(name, self.formation, tuple(picks), morale)


def available(squad: Squad) -> list[Footballer]:
    """The fit, strongest first; and if they are not eleven, those nearest to recovery."""
    players = sorted(squad, key=lambda player: (player.injured_for, -player.skill * player.fitness))
    return players[: max(ELEVEN, sum(not player.injured_for for player in players))]


def fault(squad: Squad, formation: str, chosen: Sequence[int]) -> str | None:
    """Why these players, by id, cannot take the field in this formation."""
    if formation not in PLACES:
        return f"Choose one of these formations: {', '.join(PLACES)}."
    if len(chosen) != ELEVEN:
        return f"A side has eleven players, and this one has {len(chosen)}."
    by_id, can_play = {player.id: player for player in squad}, available(squad)
    for player_id in chosen:
        if (player := by_id.get(player_id)) is None:
            return "One of those players is not in your squad."
        if chosen.count(player_id) > 1:
            return f"{player.name} is picked twice."
        if player not in can_play:
            return f"{player.name} is injured."
    return None


def pick(squad: Squad, formation: str = "", chosen: Sequence[int] = ()) -> Lineup:
    """The manager's choices where they can still play, and today's best for the rest."""
    players = available(squad)
    formation = formation or _best_formation(players)
    places = PLACES[formation]
    bench = {player.id: player for player in players}
    eleven = {place: bench.pop(each) for place, each in enumerate(chosen) if each in bench}
    vacant = [place for place in range(ELEVEN) if place not in eleven]
    spare = list(bench.values())
    for place in vacant:
        if natural := next((each for each in spare if each.position == places[place]), None):
            eleven[place] = natural
            spare.remove(natural)
    # Gaps first, then the weakest places: a good player out of position may beat a poor one in it.
    for place in sorted(vacant, key=lambda each: eleven[each].strength if each in eleven else 0):
        _improve(eleven, place, places[place], spare)
    return Lineup(formation, tuple(eleven[place] for place in range(ELEVEN)))


def without_the_tired(squad: Squad, chosen: Sequence[int]) -> list[int]:
    """Leaves their places to the assistant, so that a forgotten eleven does not wear out."""
    fresh = {player.id for player in squad if player.fitness >= TIRED_BELOW}
    return [each if each in fresh else VACANT for each in chosen]


def _improve(
    eleven: dict[int, Footballer], place: int, position: Position, spare: list[Footballer]
) -> None:
    to_beat = eleven[place].strength_as(position) if place in eleven else 0
    rivals = [player for player in spare if player.skill * player.fitness > to_beat]
    best = max(rivals, key=lambda player: player.strength_as(position), default=None)
    if best and best.strength_as(position) > to_beat:
        spare.remove(best)
        if place in eleven:
            spare.append(eleven[place])
        eleven[place] = best


def _best_formation(players: Squad) -> str:
    """The one whose three lines come out highest, given players who are strongest first."""
    strengths: dict[Position, list[int]] = {position: [] for position in POSITIONS}
    for player in players:
        strengths[player.position].append(player.strength)
    keepers, defenders, midfielders, attackers = strengths.values()

    def lines(formation: str) -> float:
        _, back, middle, front = FORMATIONS[formation].values()
        return (
            sum(keepers[:1] + defenders[:back]) / (back + 1)
            + sum(midfielders[:middle]) / middle
            + sum(attackers[:front] + midfielders[: FORWARDS - front]) / FORWARDS
        )

    return max(FORMATIONS, key=lines)
