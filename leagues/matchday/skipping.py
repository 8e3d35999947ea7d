"""The Solo pace: one manager, who says when to play and how much of it to watch."""

from django.db import transaction

from ftbl_site.refusals import Refusal
from leagues.club import news
from leagues.matchday import deadlines
from leagues.models import Club, Fixture, League, Round
from leagues.reports.standings import division_table, standing_of
from leagues.rules import boardroom
from matches import playing

Stage = League.Stage


class NothingToPlay(Refusal):
    pass


@transaction.atomic
def watch_round(league: League) -> None:
    league = _lock_in_season(league)
    if league.stage == Stage.ORDERS:
        league.sitting_rounds_left, league.stopped_for = 1, ""
        deadlines.reschedule(league)


@transaction.atomic
def skip(league: League, how_far: str) -> None:
    """Run on unwatched, one round a task. A blank `how_far` stops after the round in hand."""
    league = _lock_in_season(league)
    league.skip, league.stopped_for = how_far, ""
    if how_far and league.stage == Stage.PLAYING:
        playing.skip_to_the_end(Fixture.objects.in_round(league).values_list("match", flat=True))
    deadlines.reschedule(league)


def stop_if_needed(league: League, played: Round) -> None:
    """After `played` is settled, end a skip that has gone as far as it was asked to."""
    if league.skip == League.Skip.NEEDED:
        club = league.clubs.exclude(manager=None).first()
        league.stopped_for = (club and _reason_to_stop(league, club, played)) or ""
    if league.skip == League.Skip.ROUND or league.stopped_for:
        league.skip = ""


def _reason_to_stop(league: League, club: Club, played: Round) -> str | None:
    fixture = Fixture.objects.in_round(league).of(club).select_related("round").first()
    if fixture and fixture.is_cup_tie:
        return f"{fixture.round.name}: you have drawn {fixture.opponent_of(club).name}."
    if fixture and (prize := _at_stake(league, club)):
        return f"Your next match may decide {prize}."
    return news.needs_attention(club, played)


def _at_stake(league: League, club: Club) -> str | None:
    assert league.season
    table = division_table(league.season, club.division)
    own = standing_of(club, table)
    points = [standing.line.points for standing in table]
    return boardroom.at_stake(
        league.season.sizes, club.division, points, own.line.place, own.entry.matches_left
    )


def _lock_in_season(league: League) -> League:
    league = League.objects.lock(league.pk)
    if league.pace != League.Pace.SOLO:
        raise NothingToPlay("Only a career can be hurried along.")
    if league.stage == Stage.FINISHED:
        raise NothingToPlay("The season is over. Begin the next one first.")
    return league
