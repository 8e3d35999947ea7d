from leagues.hosting.quickplay import play_now
from leagues.matchday import orders
from leagues.models import Fixture, League


def test_play_now_seats_a_newcomer_in_a_short_league_with_nothing_to_manage(host, owner):
    league = host.until(play_now(owner), League.Stage.ORDERS)
    assert (league.clubs.count(), league.season.rounds.count()) == (6, 5)
    assert not league.management
    assert orders.open_fixture(league.clubs.get(manager=owner))
    assert play_now(owner) == league


def test_two_strangers_twenty_seconds_apart_play_each_other_next(host, clock, owner, member):
    league = host.until(play_now(owner), League.Stage.ORDERS)
    host.order(league, owner, 1)
    host.kick_off(league)
    host.order(league, owner, 1)
    Fixture.objects.in_round(league).first().match.room.matches.update(ends_at=clock.now())
    League.objects.update(due_at=clock.now())  # the shortest first round there could be
    host.step(league)
    clock.advance(20)
    assert league.due_at > clock.now()
    assert play_now(member) == league
    fixture = orders.open_fixture(league.clubs.get(manager=member))
    assert {fixture.home.manager, fixture.away.manager} == {owner, member}


def test_once_its_second_round_kicks_off_newcomers_get_a_new_league(host, owner, member):
    league = host.kick_off(host.play_round(play_now(owner)))
    assert play_now(member) != league


def test_a_seventh_stranger_gets_a_new_league(host, make_user):
    leagues = [play_now(make_user(f"Guest{number}")).pk for number in range(7)]
    assert [leagues.count(leagues[0]), leagues.count(leagues[-1])] == [6, 1]
