from datetime import time

import pytest
from django.urls import reverse

from ftbl_site.accounts.models import User
from leagues.hosting import joining
from leagues.models import Fixture
from leagues.reports.missed import missed
from leagues.reports.standings import division_table, standing_of
from leagues.rules.timetable import Timetable
from tests.support.sessions import client_of

AWAY = "While you were away"


@pytest.fixture
def league(host, owner):
    return host.league(owner, timetable=Timetable((4,), (time(20),), "UTC"))


@pytest.fixture
def miss(host, clock, league, owner):
    def play(rounds=1):
        host.play_round(league, rounds)
        clock.advance(3600)
        return missed(owner.clubs.get())

    return play


def pages(user, league):
    client = client_of(user)
    return [client.get(path).text for path in (reverse("home"), league.get_absolute_url())]


def press(user, league, away, **fields):
    fields |= {"until": away.latest.round.settled_at.isoformat()}
    return client_of(user).post(reverse("league_caught_up", args=[league.slug]), fields)


def test_the_home_page_and_the_game_field_open_with_a_missed_match(miss, league, owner):
    last = miss().latest
    for page in pages(owner, league):
        assert AWAY in page
        assert f"<b>{last.home_goals}\N{EN DASH}{last.away_goals}</b>" in page
        assert "No order yet" in page


def test_a_match_in_play_is_not_yet_missed(host, league, owner):
    host.kick_off(league)
    assert missed(owner.clubs.get()) is None


def test_somebody_who_was_watching_has_missed_nothing(host, clock, league, owner):
    host.play_round(league)
    client_of(owner).get(reverse("league_dugout", args=[league.slug]), {"bar": 1})
    clock.advance(3600)
    assert not any(AWAY in page for page in pages(owner, league))


def test_the_table_moves_from_where_he_last_saw_it(miss, league, owner):
    def place():
        return standing_of(owner.clubs.get(), division_table(league.season, 1)).line.place

    press(owner, league, miss())
    before, away = place(), miss(3)
    assert len(away.fixtures) == 3
    assert away.movement[:2] == (before, place())


def test_a_season_that_ended_meanwhile_says_where_he_finished(miss, host, clock, league, owner):
    miss(5)
    User.objects.update(last_seen=clock.now())  # or the league would not begin another season
    miss()
    host.until(league, "orders")
    assert "You finished" in pages(owner, league)[0]


def test_somebody_who_hides_scores_is_shown_no_score_or_place(miss, league, owner):
    owner.hides_scores = True
    owner.save()
    miss(2)
    card = pages(owner, league)[0].partition(AWAY)[2].partition("</form>")[0]
    assert "Watch the replay" in card
    assert "\N{EN DASH}" not in card
    assert "You are" not in card


def test_watching_the_replay_clears_it(miss, league, owner):
    away = miss()
    answer = press(owner, league, away, watch=away.latest.match_id)
    assert answer.url == f"{reverse('match', args=[away.latest.match_id])}?replay"
    assert missed(owner.clubs.get()) is None


def test_an_old_tab_cannot_clear_a_result_that_it_never_showed(miss, league, owner):
    seen = miss()
    newer = miss().latest
    press(owner, league, seen)
    assert missed(owner.clubs.get()).fixtures == [newer]


def test_a_new_manager_has_not_missed_his_clubs_past(miss, league, member):
    miss()
    assert Fixture.objects.of(club := joining.join(league, member)).settled()
    assert missed(club) is None
