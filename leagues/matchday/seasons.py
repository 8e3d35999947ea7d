"""A season's beginning and its end."""

from collections.abc import Iterator, Sequence
from itertools import count

from django.db import transaction

from ftbl_site import clock
from ftbl_site.bulk import save_all
from ftbl_site.refusals import Refusal
from leagues.club import upkeep
from leagues.club.teamsheets import pick_teams
from leagues.matchday import cups, deadlines
from leagues.matchday.opening import open_orders
from leagues.models import Club, Entry, Fixture, League, Round, Season
from leagues.reports.standings import all_standings
from leagues.rules import boardroom, cup, schedule, weather
from leagues.rules.mini_times import PER_MATCH
from matches.engine.setups import Format

Stage = League.Stage


class SeasonNotOver(Refusal):
    pass


@transaction.atomic
def draw_season(league_id: int) -> None:
    """Draw the lots, the schedule, the weather and the cup, and open the first orders."""
    league = deadlines.claim(league_id, Stage.DRAW)
    if league is None:
        return
    season = league.seasons.create(number=league.season.number + 1 if league.season else 1)
    league.clubs.update(silent_rounds=0)
    divisions = _strongest_first(league)
    _enter_clubs(league, season, divisions)
    _draw_fixtures(league, season, divisions)
    if league.has_cup:
        highest_first = [club.pk for division in divisions for club in division]
        season.bracket = cup.draw_bracket(highest_first, league.random("cup", season.number))
        season.save(update_fields=["bracket"])
        cups.draw_ties(league, season, 1)
    league.season, league.round_number = season, 1
    open_orders(league)
    deadlines.enter(league, Stage.ORDERS)


def finish(league: League) -> None:
    """Part of settling the last round, so it happens exactly once."""
    season = league.season
    assert season
    entries = []
    for standing in all_standings(season):
        entry = standing.entry
        entry.place, entry.manager_id = standing.line.place, entry.club.manager_id
        entry.next_division = entry.club.division = standing.next_division
        entries.append(entry)
    save_all(Entry, entries, ["place", "manager", "next_division"])
    save_all(Club, [entry.club for entry in entries], ["division"])
    upkeep.after_season(league, season, entries)
    season.finished_at = clock.now()
    season.save(update_fields=["finished_at"])
    league.skip, league.stopped_for, league.sitting_rounds_left = "", "", 0
    deadlines.enter(league, Stage.FINISHED)


@transaction.atomic
def roll_over_season(league_id: int) -> None:
    if league := deadlines.claim(league_id, Stage.FINISHED):
        deadlines.enter(league, Stage.DRAW)


@transaction.atomic
def play_again(league: League) -> None:
    """Several managers may press at once: all but the first find the new season begun."""
    league = League.objects.lock(league.pk)
    if league.stage == Stage.FINISHED:
        deadlines.enter(league, Stage.DRAW)
    elif league.stage == Stage.LOBBY or (league.round_number > 1 and league.stage != Stage.DRAW):
        raise SeasonNotOver("This season is not over yet.")


def _strongest_first(league: League) -> list[list[Club]]:
    clubs = list(league.clubs.all())
    teamsheets = pick_teams(clubs)
    clubs.sort(key=lambda club: -teamsheets[club.pk].strength)
    numbers = range(1, league.divisions + 1)
    return [[club for club in clubs if club.division == number] for number in numbers]


def _enter_clubs(league: League, season: Season, divisions: Sequence[Sequence[Club]]) -> None:
    random, sizes = league.random("lots", season.number), [len(each) for each in divisions]
    entries = []
    for division, clubs in enumerate(divisions, 1):
        matches = (len(clubs) - 1) * league.legs
        lots = random.sample(range(len(clubs)), len(clubs))
        for seeding, (club, lot) in enumerate(zip(clubs, lots, strict=True), 1):
            entry = Entry(season=season, club=club, division=division, lot=lot, seeding=seeding)
            entry.target = boardroom.target_place(sizes, division, seeding)
            entry.matches_left, entry.mini_times_left = matches, PER_MATCH * matches
            entries.append(entry)
    Entry.objects.bulk_create(entries)


def _draw_fixtures(league: League, season: Season, divisions: Sequence[Sequence[Club]]) -> None:
    random = league.random("schedule", season.number)
    drawn = [random.sample(clubs, len(clubs)) for clubs in divisions]
    skies = [_weathers(league, season, clubs) for clubs in divisions]
    dates = schedule.calendar([len(clubs) for clubs in divisions], league.legs)
    rounds = Round.objects.bulk_create(
        Round(season=season, number=number, name=date.name, cup_round=date.cup_round)
        for number, date in enumerate(dates, 1)
    )
    fixtures = []
    for stored, date in zip(rounds, dates, strict=True):
        slots = count()
        for division, pairings in date.pairings.items():
            clubs, sky = drawn[division - 1], skies[division - 1]
            for home, away in pairings:
                fixture = Fixture(round=stored, slot=next(slots), division=division)
                fixture.home, fixture.away = clubs[home], clubs[away]
                fixture.passive = next(sky, None)
                fixtures.append(fixture)
    Fixture.objects.bulk_create(fixtures)


def _weathers(league: League, season: Season, clubs: Sequence[Club]) -> Iterator[int]:
    if league.format != Format.WHEEL:
        return iter(())
    matches = len(clubs) * (len(clubs) - 1) // 2 * league.legs
    random = league.random("weather", season.number, clubs[0].division)
    return iter(weather.draw_weathers(matches, random))
