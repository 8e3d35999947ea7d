"""How a competition pairs its clubs and finds its winner: one class a shape."""

from leagues.rules.shapes import knockout, round_robin
from leagues.rules.shapes.base import Shape

SHAPES: dict[str, Shape] = {
    "league": round_robin.RoundRobin(),
    "cup": knockout.Knockout(),
}
