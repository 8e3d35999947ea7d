"""Finished seasons: who won what, and how a club has climbed."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import F, Q, QuerySet

from ftbl_site import clock
from leagues.models import Club, Entry, Season, Trophy
from leagues.reports.campaigns import Campaign
from leagues.reports.charts import Band, Chart, Mark, Point, Scale

SEASONS_CHARTED = 30
MOST_LABELS = 3


class Roll(NamedTuple):
    """A season's line in the roll of honour."""

    season: Season
    champions: list[Entry]  # from the top division down
    own: Entry | None


class Honour(NamedTuple):
    title: str
    entry: Entry


def roll_of_honour(seasons: list[Season], club: Club | None) -> list[Roll]:
    entries = Entry.objects.filter(season__in=seasons).select_related("club", "tenure__manager")
    champions = entries.filter(
        season__competitions__winner=F("club"), season__competitions__division=F("division")
    )
    winners = list(champions.order_by("division"))
    own = {entry.season_id: entry for entry in entries & seasons_of(club)} if club else {}
    return [
        Roll(season, [won for won in winners if won.season_id == season.pk], own.get(season.pk))
        for season in seasons
    ]


def seasons_of(club: Club) -> QuerySet[Entry]:
    """The club's, or in a career its manager's, wherever he was."""
    if not (club.league.allows.office and club.manager_id):
        return club.entries.all()
    his = Q(tenure__manager=club.manager_id) | Q(club=club, season=club.league.season_id)
    return Entry.objects.filter(his, season__league=club.league_id)


def honours(entries: QuerySet[Entry]) -> list[Honour]:
    """The titles, promotions and cups among these seasons, the latest first."""
    ended = entries.exclude(place=None).select_related("club", "season__league")
    latest_first = ended.order_by("-season__finished_at", "-season")
    return [
        Honour(trophy.title, entry)
        for entry in latest_first.prefetch_related("season__competitions")
        for trophy in trophies_of(entry)
    ]


def climb(campaign: Campaign, of_the_club: bool = False) -> Chart | None:
    """Its place in the whole pyramid, season by season, once it has finished one.

    In a career it follows the manager from club to club, unless `of_the_club`.
    """
    seasons = campaign.club.entries.all() if of_the_club else seasons_of(campaign.club)
    latest = seasons.select_related("season").order_by("-season__number")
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


def trophies_of(entry: Entry) -> Iterator[Trophy]:
    """What a club won in a finished season. They are unsaved, and belong to nobody yet."""
    season, league = entry.season, entry.season.league
    won = [each for each in season.competitions.all() if each.winner_id == entry.club_id]
    trophy = partial(
        Trophy,
        club_name=entry.club.name,
        league_name=league.name,
        season_number=season.number,
        won_at=season.finished_at or clock.now(),
    )
    if any(each.division for each in won):
        division = entry.division if league.divisions > 1 else None
        yield trophy(kind=Trophy.Kind.CHAMPIONSHIP, division=division)
    elif entry.next_division and entry.next_division < entry.division:
        yield trophy(kind=Trophy.Kind.PROMOTION, division=entry.next_division)
    yield from (trophy(kind=each.shape) for each in won if each.shape in Trophy.Kind.values)
