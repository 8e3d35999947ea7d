"""The Solo pace: one manager, who says when to play and how much of it to watch."""

from django.db import transaction

from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.club import news
from leagues.matchday import deadlines
from leagues.models import Club, Fixture, League, Round
from leagues.reports.standings import division_table, standing_of
from leagues.rules import boardroom, happenings
from leagues.rules.happenings import DeciderAhead, Happening, TieDrawn
from matches import playing

Stage = League.Stage


class NothingToPlay(Refusal):
    pass


@transaction.atomic
def watch_round(league: League, by: Club | None = None) -> None:
    league = _lock_in_season(league, by)
    if league.stage == Stage.ORDERS:
        league.watch_next_round, league.stop_reasons = True, []
        deadlines.reschedule(league)


@transaction.atomic
def skip(league: League, how_far: str, by: Club | None = None) -> None:
    """Run on unwatched, one round a task. A blank `how_far` stops after the round in hand."""
    league = _lock_in_season(league, by)
    if how_far and not league.skip:
        league.skipped_from = 1 if league.stage == Stage.DRAW else league.round_number
    league.skip, league.stop_reasons = how_far, []
    if how_far and league.stage == Stage.PLAYING:
        playing.skip_to_the_end(Fixture.objects.in_round(league).values_list("match", flat=True))
    deadlines.reschedule(league)


def stop_if_needed(league: League, played: Round) -> None:
    """After `played` is settled, end a skip that has gone as far as it was asked to."""
    if not league.pace_rules.can_skip or league.skip == League.Skip.SEASON:
        return
    club = league.clubs.exclude(manager=None).first()
    if club is None:
        return
    reasons = [item.facts for item in news.important(club, played)]
    if league.skip == League.Skip.NEEDED:
        # The rest is told afterwards, in the skip's recap.
        reasons = [facts for facts in reasons if happenings.read(facts).needs_decision]
        if ahead := _big_match_ahead(league, club):
            reasons.insert(0, ahead.facts)
    league.stop_reasons = reasons
    if league.skip == League.Skip.ROUND or reasons:
        league.skip = ""


def _big_match_ahead(league: League, club: Club) -> Happening | None:
    fixture = Fixture.objects.in_round(league).of(club).select_related("round").first()
    if fixture and fixture.is_cup_tie:
        date = fixture.round
        return TieDrawn(fixture.opponent_of(club).name, date.shape, date.step, date.steps)
    if fixture and (prize := _at_stake(league, club)):
        return DeciderAhead(prize)
    return None


def _at_stake(league: League, club: Club) -> str | None:
    assert league.season
    table = division_table(league.season, club.division)
    own = standing_of(club, table)
    points = [standing.line.points for standing in table]
    return boardroom.at_stake(
        league.season.sizes,
        club.division,
        points,
        own.line.place,
        own.entry.matches_left,
        league.season.play_offs,
    )


def _lock_in_season(league: League, by: Club | None) -> League:
    league = actors.lock_for(league, by)
    if not league.pace_rules.can_skip:
        raise NothingToPlay("Only a career can be hurried along.")
    if league.stage == Stage.FINISHED:
        raise NothingToPlay("The season is over. Begin the next one first.")
    return league
