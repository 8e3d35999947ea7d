"""Settling a round after its last whistle. Only now do its results touch anything else."""

from django.db import transaction

from ftbl_site import clock
from ftbl_site.bulk import save_all
from leagues.club import upkeep
from leagues.club.results import Result
from leagues.matchday import absence, competitions, deadlines, records, seasons, skipping
from leagues.matchday.opening import open_orders
from leagues.models import Fixture, League, Round
from matches.engine.teams import Side


@transaction.atomic
def settle_round(league_id: int) -> None:
    league = deadlines.claim(league_id, League.Stage.PLAYING)
    if league is None:
        return
    assert league.season
    played = Round.objects.current(league).get()
    results = _record(league, played)
    upkeep.after_round(league, played, results)
    competitions.advance(league, played)
    if not league.season.rounds.filter(number__gt=played.number).exists():
        seasons.finish(league)
        return
    absence.free_silent_seats(league)
    league.round_number += 1
    open_orders(league)
    skipping.stop_if_needed(league, played)
    deadlines.enter(league, League.Stage.ORDERS)


def _record(league: League, played: Round) -> list[Result]:
    clubs = {club.pk: club for club in league.clubs.all()}
    fixtures = list(played.fixtures.select_related("match", "competition").order_by("slot"))
    for fixture in fixtures:
        assert fixture.match
        assert fixture.match.timeline
        whistle = fixture.match.timeline[-1]
        fixture.home, fixture.away = clubs[fixture.home_id], clubs[fixture.away_id]
        fixture.home_goals, fixture.away_goals = whistle["score"]["home"], whistle["score"]["away"]
        fixture.winner = whistle["winner"] or ""
    save_all(Fixture, fixtures, ["home_goals", "away_goals", "winner"])
    records.note_round(league, fixtures)
    played.settled_at = clock.now()
    played.save(update_fields=["settled_at"])
    return [_result(fixture, side) for fixture in fixtures for side in Side]


def _result(fixture: Fixture, side: Side) -> Result:
    assert fixture.match
    assert fixture.match.timeline
    assert fixture.match.setup
    club = fixture.home if side == Side.HOME else fixture.away
    opponent = fixture.opponent_of(club)
    goals = [event["goal"] for event in fixture.match.timeline if event.get("goal")]
    return Result(
        fixture=fixture,
        club=club,
        opponent=opponent,
        side=side,
        won=fixture.winner_id == club.pk,
        lost=fixture.winner_id == opponent.pk,
        eleven=tuple(pick["number"] for pick in fixture.match.setup[side]["players"]),
        scorers=tuple(goal["number"] for goal in goals if goal["side"] == side),
    )
