import pytest

from leagues.field.board import Board
from leagues.models import Fixture, League, Round
from tests.support.leagues import pyramid


def test_the_board_does_not_change_while_a_round_is_in_play(host, clock):
    league = host.kick_off(host.league())
    at_kick_off = Board(league, 1).panels
    clock.advance(200)
    assert Board(league, 1).panels == at_kick_off
    assert "<time" not in str(at_kick_off)
    assert Board(host.step(league), 1).panels["table"] != at_kick_off["table"]


def test_the_board_is_the_same_whatever_the_secret_weather(host):
    league = host.league(clubs=6)
    before = Board(league, 1).panels
    assert Fixture.objects.filter(match=None).update(passive=18)
    assert Board(league, 1).panels == before


def test_a_board_is_drawn_once_for_all_who_ask_at_one_version(host, django_assert_num_queries):
    league = host.league()
    first, second = (Board(League.objects.select_related("room").get(), 1) for _ in range(2))
    drawn = {"status": first.shared_status} | first.shared_panels
    with django_assert_num_queries(0):
        assert {"status": second.shared_status} | second.shared_panels == drawn
    assert drawn == Board(league, 1).panels


def test_a_new_version_is_drawn_afresh(host):
    league = host.league()
    before = Board(league, 1).shared_panels
    host.play_round(league)
    assert Board(League.objects.get(), 1).shared_panels["table"] != before["table"]


def test_the_forecast_adds_up_to_certainty(host):
    assert sum(sky.chance for sky in Board(host.league(clubs=6), 1).skies) == pytest.approx(1)


def test_the_status_says_whom_the_round_waits_for(host, owner, member):
    league = host.league(owner, member)
    host.order(league, owner, 3)
    assert Board(league, 1).awaited == [member.clubs.get()]
    assert "Waiting for" in Board(league, 1).panels["status"]


def test_a_division_shows_the_cup_ties_that_its_clubs_are_in(host):
    league = host.league(clubs=pyramid(4, 4))
    while not Round.objects.current(league).get().is_cup:
        host.play_round(league)
    ties = Fixture.objects.in_round(league)
    own = [tie.match for tie in ties if 2 in (tie.home.division, tie.away.division)]
    assert own
    assert Board(league, 2).matches() == own
