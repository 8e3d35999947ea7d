"""Writes that meet. SQLite lets in one at a time, so `make test-postgres` is the real trial."""

import time
from functools import partial

import pytest

from leagues import tasks
from leagues.hosting import founding, friendlies, joining, quickplay
from leagues.matchday import orders, queueing
from leagues.models import Entry, League, LedgerLine
from matches.models import Match
from tests.support.races import at_once

pytestmark = pytest.mark.django_db(transaction=True)

Stage = League.Stage


@pytest.fixture(autouse=True)
def _only_the_test_delivers_tasks(monkeypatch):
    monkeypatch.setattr(queueing, "_queue", lambda *task: None)


def test_every_task_given_to_two_workers_at_once_makes_one_match_and_one_payout(host, clock):
    league = host.lobby(clubs=2, legs=1, management=True)
    founding.start(league)
    for task in tasks.draw_season, tasks.kick_off_round, tasks.settle_round:
        league.refresh_from_db()
        clock.move_to(league.due_at)
        at_once(partial(task, league.pk), partial(task, league.pk))

    league.refresh_from_db()
    assert (league.stage, league.seasons.count(), Match.objects.count()) == (Stage.FINISHED, 1, 1)
    assert [entry.matches_left for entry in Entry.objects.all()] == [0, 0]
    for club in league.clubs.all():
        assert club.ledger.filter(kind=LedgerLine.Kind.WAGES).count() == 1
        assert club.ledger.filter(kind=LedgerLine.Kind.PRIZE).count() == 1
        assert sum(line.amount for line in club.ledger.all()) == club.cash


def test_of_two_people_who_take_the_last_club_at_once_one_is_told(host, owner, member, outsider):
    league = host.league(owner, clubs=2)

    answers = at_once(*(partial(joining.join, league, user) for user in (member, outsider)))

    (club,) = [each for each in answers if not isinstance(each, joining.NoSeat)]
    assert set(league.room.members.all()) == {owner, league.clubs.get(pk=club.pk).manager}


@pytest.mark.parametrize("head_start", [-0.02, 0, 0.02])
def test_an_order_that_meets_the_kick_off_is_either_used_or_refused(host, clock, owner, head_start):
    league = host.league(owner)
    club = league.clubs.get(manager=owner)
    fixture = orders.open_fixture(club)
    clock.move_to(league.due_at)

    def order():
        time.sleep(max(0, -head_start))
        return orders.give_order(club, fixture.pk, 5, "mine")

    def kick_off():
        time.sleep(max(0, head_start))
        tasks.kick_off_round(league.pk)

    answer, _ = at_once(order, kick_off)

    setup, side = Match.objects.get(fixture=fixture).setup, fixture.side_of(club)
    used = (setup[f"{side}_order"], setup[f"{side}_word"]) == (5, "mine")
    assert used != isinstance(answer, orders.OrdersClosed)
    assert club.orders.count() == used


def test_two_strangers_who_press_play_now_at_once_get_the_same_league(owner, member):
    first, second = at_once(*(partial(quickplay.play_now, user) for user in (owner, member)))

    assert first == second


def test_of_two_people_who_accept_a_challenge_at_once_one_is_told(owner, member, outsider):
    challenge = friendlies.send_challenge(owner)

    answers = at_once(
        *(partial(friendlies.play, challenge, user, 1) for user in (member, outsider))
    )

    (refusal,) = filter(None, answers)
    assert isinstance(refusal, friendlies.CannotPlay)
    assert challenge.room.members.count() == 2
