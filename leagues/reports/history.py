"""Finished seasons: who won what, and how a club has climbed."""

from dataclasses import dataclass

from leagues.models import Club, Entry, Season
from leagues.reports.standings import division_table, standing_of
from leagues.rules.pyramid import pyramid_rating

# The climb chart's drawing area, in its own units.
WIDTH, HEIGHT, MARGIN = 360, 170, 14
SEASONS_SHOWN = 30


@dataclass(frozen=True)
class Step:
    """A point of the climb chart."""

    x: float
    y: float
    season: int  # 0 is the start
    division: int
    place: int
    finished: bool


@dataclass(frozen=True)
class Band:
    division: int
    y: float
    height: float


@dataclass(frozen=True)
class Climb:
    steps: list[Step]
    bands: list[Band]

    @property
    def points(self) -> str:
        return " ".join(f"{step.x},{step.y}" for step in self.steps)


def champions(seasons: list[Season]) -> list[tuple[Season, list[Entry]]]:
    winners = Entry.objects.filter(season__in=seasons, place=1).select_related("club", "manager")
    ordered = list(winners.order_by("division"))
    return [(each, [won for won in ordered if won.season_id == each.pk]) for each in seasons]


def honours(club: Club) -> list[tuple[int, str]]:
    """Season number and honour, the latest first."""
    won = [(season.number, "Cup winners") for season in club.cups_won.all()]
    for entry in club.entries.exclude(place=None).select_related("season"):
        where = f"Division {entry.division} " if club.league.divisions > 1 else "League "
        if entry.place == 1:
            won.append((entry.season.number, where + "champions"))
        elif entry.next_division and entry.next_division < entry.division:
            won.append((entry.season.number, f"Promoted to Division {entry.next_division}"))
    return sorted(won, reverse=True)


def climb(club: Club) -> Climb | None:
    """The club's place in the whole pyramid, season by season."""
    season = club.league.season
    if season is None:
        return None
    latest = club.entries.select_related("season").order_by("-season__number")[:SEASONS_SHOWN]
    entries = list(latest)[::-1]
    sizes, unit = season.sizes, HEIGHT / sum(season.sizes)
    gap = (WIDTH - 2 * MARGIN) / len(entries)

    def step(index: int, entry: Entry, place: int) -> Step:
        y = HEIGHT - (pyramid_rating(sizes, entry.division, place) - 0.5) * unit
        number = entry.season.number if index else 0
        x = MARGIN + index * gap
        return Step(round(x, 1), round(y, 1), number, entry.division, place, bool(entry.place))

    steps = [step(0, entries[0], entries[0].seeding)]
    steps += [step(index, each, _place(each)) for index, each in enumerate(entries, 1)]
    bands = [
        Band(division, round(sum(sizes[: division - 1]) * unit, 1), round(size * unit, 1))
        for division, size in enumerate(sizes, 1)
    ]
    return Climb(steps, bands)


def _place(entry: Entry) -> int:
    if entry.place:
        return entry.place
    line = standing_of(entry.club, division_table(entry.season, entry.division)).line
    return line.place if line.played else entry.seeding
