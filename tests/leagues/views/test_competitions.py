from datetime import time

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from leagues.hosting import joining
from leagues.matchday import seasons
from leagues.models import Fixture, League
from leagues.rules.timetable import Timetable
from tests.support.leagues import pyramid
from tests.support.parties import Gathering
from tests.support.sessions import client_of

PAGES = ["league_table", "league_fixtures", "league_cup", "league_history"]


def page(client, name, league, **query):
    return client.get(reverse(name, args=[league.slug]), query)


def test_each_page_opens_in_the_lobby_in_play_and_afterwards(client, host, owner):
    lobby = host.lobby(owner, clubs=pyramid(2, 3), legs=1)
    league = host.kick_off(host.league(clubs=pyramid(2, 3), legs=1))
    for name in PAGES:
        assert page(client, name, lobby).status_code == 200, name
        assert page(client, name, league).status_code == 200, name
    host.play_season(league)
    for name in PAGES:
        assert "Club 1" in page(client, name, league).text, name


def test_no_page_depends_on_the_result_of_a_round_in_play(client, host):
    league = host.kick_off(host.play_round(host.league(clubs=pyramid(2, 2))))

    def shown():
        return {name: page(client, name, league).text.split("<main")[1] for name in PAGES}

    before = shown()
    for fixture in Fixture.objects.in_round(league):
        fixture.match.timeline[-1] |= {"score": {"home": 9, "away": 8}, "winner": "home"}
        fixture.match.save()
    assert shown() == before


def test_the_table_says_what_parted_clubs_level_on_points(client, host):
    league = host.play_round(host.league(clubs=2))
    Fixture.objects.settled().update(home_goals=1, away_goals=1)
    assert "on lots drawn before the season" in page(client, "league_table", league).text


def test_a_past_seasons_table_is_kept(client, host):
    league = host.until(host.play_season(host.league(clubs=2)), League.Stage.ORDERS)
    standings = page(client, "league_table", league, season=1).context["standings"]
    assert [standing.line.played for standing in standings] == [2, 2]


def test_a_season_or_division_that_is_no_number_or_not_there_is_refused(client, host):
    league = host.league()
    assert "a whole number for the season" in page(client, "league_table", league, season="x").text
    assert page(client, "league_table", league, season=2).status_code == 404
    assert page(client, "league_table", league, division=2).status_code == 404


def test_a_scheduled_leagues_fixtures_say_when_each_round_is_played(client, host, owner):
    league = host.league(owner, clubs=2, timetable=Timetable((4,), (time(16),), "UTC"))
    [first, second] = [at for _, at in page(client, "league_fixtures", league).context["rounds"]]
    assert (first, (second - first).days) == (league.due_at, 7)


def test_the_cup_says_when_its_next_round_is_and_then_who_won_it(client, host):
    league = host.league(clubs=pyramid(2, 2))
    assert "In 1 round." in page(client, "league_cup", league).text
    host.play_season(league)
    assert f"{league.season.cup_winner} won the cup" in page(client, "league_cup", league).text


def test_the_history_tells_a_manager_where_he_finished(client, host, owner):
    league = host.play_season(host.league(owner, clubs=2, legs=1))
    client.force_login(owner)
    [roll] = page(client, "league_history", league).context["rolls"]
    assert roll.own == owner.clubs.get().entries.get()


@pytest.fixture
def latecomer(host):
    """A party in its second game, and the club of somebody who missed the first."""
    party = Gathering(host, "Sam", "Alex")
    party.play("cup")
    party.arrive("Jo")
    party.start()
    return party.club("Jo")


def test_a_latecomer_can_read_a_season_that_he_missed(latecomer):
    client = client_of(latecomer.manager)
    for name in "league_table", "league_fixtures", "league_table_csv":
        assert page(client, name, latecomer.league, season=1).status_code == 200, name


def test_a_latecomer_has_no_run_in_a_cup_that_he_missed(latecomer):
    shown = page(client_of(latecomer.manager), "league_cup", latecomer.league, season=1)
    assertNotContains(shown, "Your run")


def test_a_club_has_no_review_of_a_season_that_it_missed(latecomer):
    client = client_of(latecomer.manager)
    first, second = (
        reverse("club_season", args=[latecomer.league.slug, latecomer.pk, number])
        for number in (1, 2)
    )
    assert client.get(first).status_code == 404
    assertNotContains(client.get(second), first)


def test_a_partys_table_names_people_as_the_party_does(latecomer):
    shown = page(client_of(latecomer.manager), "league_table", latecomer.league)
    assertContains(shown, "Sam")
    assertNotContains(shown, latecomer.league.owner.name)


@pytest.mark.parametrize("shape", ["league", "cup"])
def test_a_past_table_does_not_name_a_manager_who_came_later(client, host, owner, make_user, shape):
    league = host.play_season(host.league(owner, legs=1, shape=shape))
    seasons.play_again(league)
    league = host.until(League.objects.get(), League.Stage.ORDERS)
    joining.join(league, make_user("Latecomer"))  # a short name could turn up in the CSRF token
    assertNotContains(page(client, "league_table", league, season=1), "Latecomer")


def test_a_divisions_table_links_to_its_own_play_offs(client, host):
    league = host.league(clubs=pyramid(8, 8), legs=1, play_offs=True)
    link = f"{reverse('league_play_offs', args=[league.slug])}?season=1&amp;division=2"
    assertContains(page(client, "league_table", league, division=2), link)
