"""Finished seasons: who won what, and how a club has climbed."""

from math import ceil
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from leagues.models import Club, Entry, Season
from leagues.reports.campaigns import Campaign
from leagues.reports.charts import Band, Chart, Mark, Point, Scale

SEASONS_CHARTED = 30
MOST_LABELS = 3


class Roll(NamedTuple):
    """A season's line in the roll of honour."""

    season: Season
    champions: list[Entry]  # from the top division down
    own: Entry | None


def roll_of_honour(seasons: list[Season], club: Club | None) -> list[Roll]:
    entries = Entry.objects.filter(season__in=seasons).select_related("club", "manager")
    winners = list(entries.filter(place=1).order_by("division"))
    own = {entry.season_id: entry for entry in entries.filter(club=club)}
    return [
        Roll(season, [won for won in winners if won.season_id == season.pk], own.get(season.pk))
        for season in seasons
    ]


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


def climb(campaign: Campaign) -> Chart | None:
    """The club's place in the whole pyramid, season by season, once it has finished one."""
    latest = campaign.club.entries.select_related("season").order_by("-season__number")
    entries, sizes = list(latest[:SEASONS_CHARTED])[::-1], campaign.season.sizes
    if not entries[0].place:
        return None
    across, down = Scale(0, len(entries)), Scale(0.5, sum(sizes) + 0.5)

    def height(division: int, place: float) -> float:
        return down.at(sum(sizes[: division - 1]) + place)

    def point(step: int, when: str, division: int, place: int) -> Point:
        title = f"{when}: {ordinal(place)} in Division {division}"
        return Point(across.at(step), height(division, place), title)

    places = [entry.place or campaign.place for entry in entries]
    points = [point(0, "On paper", entries[0].division, entries[0].seeding)]
    columns = []
    for step, (entry, place) in enumerate(zip(entries, places, strict=True), 1):
        points.append(point(step, str(entry.season), entry.division, place))
        columns.append(Mark(across.at(step), f"S{entry.season.number}: {ordinal(place)}"))
    divisions = list(enumerate(sizes, 1))
    return Chart(
        points,
        rows=[Mark(height(n, (size + 1) / 2), f"Div {n}") for n, size in divisions],
        columns=columns[:: -ceil(len(columns) / MOST_LABELS)],
        bands=[Band(height(n, 0.5), height(n, size + 0.5), "muted") for n, size in divisions[::2]],
    )
