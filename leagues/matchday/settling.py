"""Settling a round after its last whistle. Only now do its results touch anything else."""

from collections.abc import Iterator

from django.db import transaction

from ftbl_site import clock
from ftbl_site.bulk import save_all
from leagues.club import upkeep
from leagues.club.results import Result
from leagues.matchday import (
    absence,
    competitions,
    deadlines,
    queueing,
    records,
    seasons,
    skipping,
    whistles,
)
from leagues.matchday.opening import open_orders
from leagues.models import Fixture, League, Round, Tenure
from matches import reveal, spells
from matches.engine import touchline
from matches.engine.setups import from_json
from matches.engine.teams import Side


@transaction.atomic
def settle_round(league_id: int) -> None:
    league = deadlines.claim(league_id, League.Stage.PLAYING)
    if league is None:
        return
    assert league.season
    played = Round.objects.current(league).get()
    fixtures = list(played.fixtures.select_related("match", "competition").order_by("slot"))
    matches = [fixture.match for fixture in fixtures if fixture.match]
    spells.seal_due(matches)
    if any(reveal.status(match) is not reveal.Status.FINISHED for match in matches):
        queueing.start_afresh(league)
        whistles.follow(league)  # somebody's calls have taken a tie into sudden death
        return
    results = _record(league, played, fixtures)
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


def _record(league: League, played: Round, fixtures: list[Fixture]) -> list[Result]:
    clubs = {club.pk: club for club in league.clubs.all()}
    for fixture in fixtures:
        assert fixture.match
        assert fixture.match.timeline
        whistle = fixture.match.timeline[-1]
        fixture.home, fixture.away = clubs[fixture.home_id], clubs[fixture.away_id]
        fixture.home_goals, fixture.away_goals = whistle["score"]["home"], whistle["score"]["away"]
        fixture.winner = whistle["winner"] or ""
    save_all(Fixture, fixtures, ["home_goals", "away_goals", "winner"])
    if league.rule_set.has_calls:
        _note_calls(fixtures)
    records.note_round(league, fixtures)
    played.settled_at = clock.now()
    played.save(update_fields=["settled_at"])
    return [result for fixture in fixtures for result in _results(fixture)]


def _note_calls(fixtures: list[Fixture]) -> None:
    callers = []
    for fixture in fixtures:
        match = fixture.match
        assert match
        assert match.timeline
        setup = from_json(match.setup or {})
        for side in Side:
            review = touchline.review(setup, match.timeline, side, match.engine)
            setattr(fixture, f"{side}_by_calls", review["calls"] / 1000)
            setattr(fixture, f"{side}_tally", touchline.call_tally(match.timeline, side))
            if (match.decisions or {}).get(side):
                callers.append(fixture.tenure_id(side))
    save_all(Fixture, fixtures, ["home_by_calls", "away_by_calls", "home_tally", "away_tally"])
    # A call takes no lock on the league, so only now does it count against silence.
    Tenure.objects.filter(pk__in=[each for each in callers if each]).update(silent_rounds=0)


def _results(fixture: Fixture) -> Iterator[Result]:
    assert fixture.match
    assert fixture.match.timeline
    events, setup = fixture.match.timeline, from_json(fixture.match.setup or {})
    goals = [event["goal"] for event in events if event.get("goal")]
    for side, club in zip(Side, (fixture.home, fixture.away), strict=True):
        opponent = fixture.opponent_of(club)
        yield Result(
            fixture=fixture,
            club=club,
            opponent=opponent,
            side=side,
            won=fixture.winner_id == club.pk,
            lost=fixture.winner_id == opponent.pk,
            eleven=tuple(touchline.who_played(setup, events, side)),
            scorers=tuple(goal["number"] for goal in goals if goal["side"] == side),
        )
