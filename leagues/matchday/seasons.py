"""A season's beginning and its end."""

from collections.abc import Sequence

from django.db import transaction

from ftbl_site import clock
from ftbl_site.bulk import save_all
from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.careers import board, ratings
from leagues.club import upkeep
from leagues.matchday import absence, achievements, competitions, deadlines, records
from leagues.matchday.opening import open_orders
from leagues.models import Club, Entry, League, Season, Tenure
from leagues.notices.sittings import tell_of_start
from leagues.reports.standings import all_standings
from leagues.rules import boardroom
from leagues.rules.pyramid import LEVELS
from leagues.rules.shapes import PLAY_OFFS

Stage = League.Stage


class SeasonNotOver(Refusal):
    code = "season_not_over"


class NotYet(Refusal):
    code = "not_yet"


@transaction.atomic
def draw_season(league_id: int) -> None:
    """Draw the lots, the schedule, the weather and the cup, and open the first orders."""
    league = deadlines.claim(league_id, Stage.DRAW)
    if league is None:
        return
    number = league.season.number + 1 if league.season else 1
    season = league.seasons.create(number=number, shape=league.shape, play_offs=league.play_offs)
    absence.forgive_silence(league)
    divisions = ratings.strongest_first(league)
    draws = competitions.draw_places(league, season, divisions)
    _enter_clubs(league, season, divisions, draws)
    competitions.begin(league, season, divisions, draws)
    league.season, league.round_number = season, 1
    board.raise_targets(league)
    open_orders(league)
    deadlines.enter(league, Stage.ORDERS)
    tell_of_start(league)


def finish(league: League) -> None:
    """Part of settling the last round, so it happens exactly once."""
    season = league.season
    assert season
    entries = []
    promoted = set(season.competitions.filter(shape=PLAY_OFFS).values_list("winner", flat=True))
    for standing in all_standings(season):
        entry = standing.entry
        entry.place = standing.line.place
        division = entry.division - 1 if entry.club_id in promoted else standing.next_division
        entry.next_division = entry.club.division = division
        entries.append(entry)
    save_all(Entry, entries, ["place", "next_division"])
    save_all(Club, [entry.club for entry in entries], ["division"])
    upkeep.after_season(league, season, entries)
    season.finished_at = clock.now()
    season.save(update_fields=["finished_at"])
    records.award_honours(league, season, entries)
    achievements.after_season(league, season)
    board.meet(league)
    league.pace_rules.reset(league)
    league.stop_reasons = []
    deadlines.enter(league, Stage.FINISHED)


@transaction.atomic
def roll_over_season(league_id: int) -> None:
    if league := deadlines.claim(league_id, Stage.FINISHED):
        deadlines.enter(league, Stage.DRAW)


@transaction.atomic
def play_again(league: League, by: Club | None = None) -> None:
    """Several managers may press at once: all but the first find the new season begun."""
    league = actors.lock_for(league, by)
    if league.stage == Stage.FINISHED:
        if by and league.allows.party:
            raise NotYet("The party's lead starts the next game.")
        if by and league.paused:
            raise NotYet("The league is paused. Its next season waits until the owner resumes it.")
        if by and league.due_at:
            raise NotYet("The next season begins by itself, before the next sitting.")
        if league.clubs.filter(tenure__ending=Tenure.Ending.SACKED).exists():
            raise NotYet("The next season waits until the sacked manager has chosen a club.")
        league.level = next_level(league)
        deadlines.enter(league, Stage.DRAW)
    elif league.stage == Stage.LOBBY or (league.round_number > 1 and league.stage != Stage.DRAW):
        raise SeasonNotOver("This season is not over yet.")


def next_level(league: League) -> int:
    """For a finished season. In Play now, a person's title brings on harder robots."""
    if not league.allows.levels_up:
        return league.level
    won = Entry.objects.filter(season=league.season_id, place=1, tenure__isnull=False).exists()
    return min(league.level + won, LEVELS[-1])


def _enter_clubs(
    league: League,
    season: Season,
    divisions: Sequence[Sequence[int]],
    draws: Sequence[competitions.Places],
) -> None:
    random, sizes = league.random("lots", season.number), [len(each) for each in divisions]
    shape, entries = season.shape_rules, []
    groups = [group for places in draws for group in shape.groups(places)]
    matches = {
        club: shape.table_matches(len(each), league.legs) for each in groups for club in each
    }
    for division, clubs in enumerate(divisions, 1):
        lots = random.sample(range(len(clubs)), len(clubs))
        for seeding, (club, lot) in enumerate(zip(clubs, lots, strict=True), 1):
            entry = Entry(season=season, club_id=club, division=division, lot=lot, seeding=seeding)
            entry.target = boardroom.target_place(sizes, division, seeding, season.play_offs)
            entry.matches_left = matches.get(club, 0)
            entry.mini_times_left = league.format_rules.mini_times_a_match * entry.matches_left
            entries.append(entry)
    Entry.objects.bulk_create(entries)
