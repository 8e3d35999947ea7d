"""What a manager's page says of his calling: his rating's curve, and his habits."""

from collections import Counter
from math import ceil, floor
from typing import NamedTuple

from ftbl_site import clock
from ftbl_site.accounts.models import User
from leagues.reports.charts import Chart, Mark, Point, Scale
from leagues.rules.ladder import SOUND
from matches.engine.touchline.calls import CALLS, STANDINGS

CURVE_MATCHES, HABIT_MATCHES = 100, 30
GRID = 50


class Habit(NamedTuple):
    standing: str
    shares: list[int]  # of each call, in percent
    calls: int


def curve(manager: User) -> Chart | None:
    rated = manager.results.filter(rating__isnull=False).order_by("-ended_at", "-pk")
    values = [each for each in rated.values_list("rating", flat=True)[:CURVE_MATCHES] if each][::-1]
    if len(values) < 2:
        return None
    top = GRID * ceil(max(*values, SOUND) / GRID)
    bottom = GRID * floor(min(*values, SOUND - GRID) / GRID)
    across, down = Scale(0, len(values) - 1), Scale(top, bottom)
    return Chart(
        points=[
            Point(across.at(number), down.at(value), f"Rated {value:.0f}")
            for number, value in enumerate(values)
        ],
        rows=[Mark(down.at(value), str(value)) for value in {top, SOUND, bottom}],
        columns=[Mark(0, f"{len(values)} matches ago"), Mark(100, "Now")],
        floor=100,
    )


def habits(manager: User) -> list[Habit]:
    """As a scout would count them: wherever he played, and whoever made the call for him."""
    finished = manager.results.filter(tally__isnull=False, ended_at__lte=clock.now())
    counts: dict[str, Counter[str]] = {standing: Counter() for standing in STANDINGS}
    for tally in finished.order_by("-ended_at").values_list("tally", flat=True)[:HABIT_MATCHES]:
        for standing, calls in (tally or {}).items():
            counts[standing].update(calls)
    return [
        Habit(standing, [round(100 * made[call] / made.total()) for call in CALLS], made.total())
        for standing, made in counts.items()
        if made.total()
    ]
