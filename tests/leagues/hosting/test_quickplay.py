from unittest import mock

from django.db import IntegrityError

from leagues.club.teamsheets import pick_teams
from leagues.field.dugout import Dugout
from leagues.hosting import founding
from leagues.hosting.quickplay import play_now
from leagues.matchday import orders
from leagues.models import Fixture, League


def test_play_now_seats_a_newcomer_in_a_short_league_with_nothing_to_manage(host, owner):
    league = host.until(play_now(owner), League.Stage.ORDERS)
    assert (league.clubs.count(), league.season.rounds.count()) == (6, 5)
    assert not league.management
    assert orders.open_fixture(league.clubs.get(manager=owner))
    assert play_now(owner) == league


def test_no_match_of_a_newcomers_season_is_lopsided(host, owner):
    league = host.until(play_now(owner), League.Stage.ORDERS)
    for club in league.clubs.all():
        setup = Dugout(club).preview.setup(3)
        assert 2 / 3 < setup.home_rating / setup.away_rating < 3 / 2


def test_the_founder_has_the_third_best_squad(host, owner):
    league = play_now(owner)
    sheets = pick_teams(league.clubs.all())
    own = sheets[league.clubs.get(manager=owner).pk]
    assert own.strength == sorted(each.strength for each in sheets.values())[-3]


def test_each_format_has_its_own_quick_leagues(host, owner, member):
    wheel, pitch = play_now(owner), play_now(member, format="pitch")
    assert (wheel.format, pitch.format) == ("wheel", "pitch")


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


def test_somebody_who_is_beaten_to_founding_a_league_again_and_again_is_seated(host, owner):
    beaten = [IntegrityError] * 3 + [mock.DEFAULT]
    with mock.patch.object(
        founding, "found_league", side_effect=beaten, wraps=founding.found_league
    ):
        assert play_now(owner).clubs.filter(manager=owner).exists()
