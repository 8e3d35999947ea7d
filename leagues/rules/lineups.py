"""Elevens: which are legal, and the one that the assistant picks."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from leagues.rules.players import KEPT_BY_DISTANCE, POSITIONS, Footballer, Squad
from matches.engine.teams import FORMATIONS, FORWARDS, Pick, Position, Team

ELEVEN = 11
TIRED_BELOW = 17
VACANT = 0  # in place of a player's id
# The position of each place in a formation, from the goalkeeper forwards.
PLACES = {
    name: tuple(position for position, many in lines.items() for _ in range(many))
    for name, lines in FORMATIONS.items()
}
_SHAPES = {name: tuple(lines.values())[1:] for name, lines in FORMATIONS.items()}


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
        picks = [
            Pick(player.number, player.name, position, player.strength_as(position))
            for player, position in zip(self.players, PLACES[self.formation], strict=True)
        ]
        return Team(name, self.formation, tuple(picks), morale)


def available(squad: Squad) -> list[Footballer]:
    """The fit, strongest first; and if they are not eleven, those nearest to recovery."""
    players = sorted(squad, key=lambda player: -player.skill * player.fitness)
    fit = [player for player in players if not player.injured_for]
    if len(fit) >= ELEVEN:
        return fit
    return sorted(players, key=lambda player: player.injured_for)[:ELEVEN]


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
    formation = formation or _best_formation(players, _SHAPES)
    places = PLACES[formation]
    bench = {player.id: player for player in players}
    eleven = {place: bench.pop(each) for place, each in enumerate(chosen) if each in bench}
    vacant = [place for place in range(ELEVEN) if place not in eleven]
    open_places: dict[Position, list[int]] = {position: [] for position in POSITIONS}
    for place in vacant:
        open_places[places[place]].append(place)
    spare, worth = [], dict.fromkeys(vacant, 0)
    for player in bench.values():
        if natural := open_places[player.position]:
            place = natural.pop(0)
            eleven[place], worth[place] = player, player.skill * player.fitness
        else:
            spare.append(player)
    # Gaps first, then the weakest places: a good player out of position may beat a poor one in it.
    most = spare[0].strength * KEPT_BY_DISTANCE[1] // 100 if spare else 0
    for place in sorted(vacant, key=worth.__getitem__):
        if worth[place] > most:
            break
        _improve(eleven, place, places[place], spare)
    return Lineup(formation, tuple([eleven[place] for place in range(ELEVEN)]))


def best_formation(squad: Squad, among: Collection[str]) -> str:
    return _best_formation(available(squad), among or _SHAPES)


def without_the_tired(squad: Squad, chosen: Sequence[int], below: int = TIRED_BELOW) -> list[int]:
    """Leaves their places to the assistant, so that a forgotten eleven does not wear out."""
    fresh = {player.id for player in squad if player.fitness >= below}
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


def _best_formation(players: Squad, among: Collection[str]) -> str:
    """The one whose three lines come out highest, given players who are strongest first."""
    # For each position, the total strength of its best none, one, two...
    totals = {position: [0] for position in POSITIONS}
    for player in players:
        line = totals[player.position]
        line.append(line[-1] + player.skill * player.fitness)
    keepers, defenders, midfielders, attackers = (
        line + line[-1:] * ELEVEN for line in totals.values()
    )
    scores = [
        (keepers[1] + defenders[back]) / (back + 1)
        + midfielders[middle] / middle
        + (attackers[front] + midfielders[FORWARDS - front]) / FORWARDS
        for back, middle, front in map(_SHAPES.__getitem__, among)
    ]
    return list(among)[scores.index(max(scores))]
