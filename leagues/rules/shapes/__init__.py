"""How a competition pairs its clubs and finds its winner: one class a shape."""

from leagues.rules.shapes import groups, knockout, round_robin
from leagues.rules.shapes.base import Shape
from leagues.rules.shapes.knockout import CUP, PLATE, PLAY_OFFS

__all__ = ["CUP", "GROUPS", "LEAGUE", "OFFERED", "PLATE", "PLAY_OFFS", "SHAPES"]

LEAGUE, GROUPS = "league", "groups"

SHAPES: dict[str, Shape] = {
    LEAGUE: round_robin.RoundRobin(),
    CUP: knockout.Cup(),
    GROUPS: groups.Groups(),
    PLATE: knockout.Plate(),
    PLAY_OFFS: knockout.PlayOffs(),
}

# Those that a season can open with. The rest only follow another competition.
OFFERED = {name: shape for name, shape in SHAPES.items() if shape.offer}
