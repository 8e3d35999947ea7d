"""Settling a round after its last whistle. Only now do its results touch anything else."""

from collections.abc import Iterator

from django.db import transaction

from ftbl_site import bulk, clock
from ftbl_site.bulk import save_all
from leagues.club import upkeep
from leagues.club.results import Result
from leagues.matchday import (
    absence,
    achievements,
    competitions,
    deadlines,
    queueing,
    records,
    seasons,
    skipping,
    whistles,
)
from leagues.matchday.opening import open_orders
from leagues.matchday.rounds import Matchday, read_matchday
from leagues.models import Fixture, League, Tenure
from leagues.notices.results import tell_of_round
from matches import playing, reveal, spells
from matches.engine import touchline
from matches.engine.formats import Setup
from matches.engine.setups import from_json
from matches.engine.teams import Side


@transaction.atomic
def settle_round(league_id: int) -> None:
    league = deadlines.claim(league_id, League.Stage.PLAYING)
    if league is None:
        return
    day = read_matchday(league)
    matches = [fixture.match for fixture in day.fixtures if fixture.match]
    spells.seal_due(matches)
    if any(reveal.status(match) is not reveal.Status.FINISHED for match in matches):
        queueing.start_afresh(league)
        whistles.follow(league)  # somebody's calls have taken a tie into sudden death
        return
    day.setups = {each.pk: from_json(each.match.setup) for each in day.fixtures if each.match}
    if league.rule_set.has_calls:
        robots = [each for each in day.fixtures if each.is_between_robots]
        playing.drop_timelines(each.match for each in robots if each.match)
    settle(league, day)


def settle(league: League, day: Matchday) -> None:
    """For a locked league whose matches are all over."""
    played = day.date
    results = _record(league, day)
    upkeep.after_round(league, played, results, day.roster)
    achievements.after_round(league, played, results)
    competitions.advance(league, played)
    tell_of_round(league, played)
    if played.is_last:
        seasons.finish(league)
        return
    league.round_number += 1
    open_orders(league, clubs=day.roster.clubs)
    absence.free_silent_seats(league)  # only now, since it puts the roster's clubs out of date
    skipping.stop_if_needed(league, played)
    deadlines.enter(league, League.Stage.ORDERS)


def _record(league: League, day: Matchday) -> list[Result]:
    fixtures = day.fixtures
    for fixture in fixtures:
        assert fixture.match
        whistle = fixture.match.timeline[-1]
        fixture.home_goals, fixture.away_goals = whistle["score"]["home"], whistle["score"]["away"]
        fixture.winner = whistle["winner"] or ""
    save_all(Fixture, fixtures, ["home_goals", "away_goals", "winner"])
    if league.rule_set.has_calls:
        _note_calls(day)
    records.note_round(league, fixtures)
    day.date.settled_at = clock.now()
    bulk.save(day.date, ["settled_at"])
    return [result for each in fixtures for result in _results(each, day.setups[each.pk])]


def _note_calls(day: Matchday) -> None:
    fixtures, callers = day.fixtures, []
    for fixture in fixtures:
        match, setup = fixture.match, day.setups[fixture.pk]
        assert match
        for side in Side:
            gained = touchline.gained_by_calls(setup, match.timeline, side, match.engine)
            setattr(fixture, f"{side}_by_calls", gained / 1000)
            setattr(fixture, f"{side}_tally", touchline.call_tally(match.timeline, side))
            if (match.decisions or {}).get(side):
                callers.append(fixture.tenure_id(side))
    save_all(Fixture, fixtures, ["home_by_calls", "away_by_calls", "home_tally", "away_tally"])
    # A call takes no lock on the league, so only now does it count against silence.
    Tenure.objects.filter(pk__in=[each for each in callers if each]).update(silent_rounds=0)


def _results(fixture: Fixture, setup: Setup) -> Iterator[Result]:
    assert fixture.match
    events, home, away = fixture.match.timeline, fixture.home, fixture.away
    goals = [event["goal"] for event in events if event.get("goal")]
    for side, club, opponent in (Side.HOME, home, away), (Side.AWAY, away, home):
        won = fixture.winner == side
        yield Result(
            fixture=fixture,
            club=club,
            opponent=opponent,
            side=side,
            won=won,
            lost=bool(fixture.winner) and not won,
            eleven=tuple(touchline.who_played(setup, events, side)),
            scorers=tuple(goal["number"] for goal in goals if goal["side"] == side),
        )
