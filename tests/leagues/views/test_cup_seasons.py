"""The pages of a season that a cup decides, as its managers read them."""

import re

import pytest
from django.urls import reverse

from leagues.hosting import founding
from leagues.models import Fixture, League
from tests.support.api import give_token
from tests.support.leagues import pyramid
from tests.support.routes import league_addresses

Stage = League.Stage


def read(client, name, league, user=None, **query):
    if user:
        client.force_login(user)
    response = client.get(reverse(name, args=[league.slug]), query)
    assert response.status_code == 200
    return " ".join(response.text.split())


@pytest.mark.parametrize(("shape", "format"), [("cup", "wheel"), ("groups", "pitch")])
def test_no_page_fails_from_the_lobby_to_the_final(client, host, owner, shape, format):
    league = host.lobby(
        owner, clubs=6, shape=shape, format=format, legs=1, management=True, public=False
    )
    client.raise_request_exception = False
    client.force_login(owner)
    give_token(client, owner)

    def broken():
        paths = league_addresses(league, owner.clubs.get())
        return [path for path in paths if client.get(path).status_code >= 500]

    assert broken() == []
    founding.start(league)
    rounds = host.until(league, Stage.ORDERS).season.rounds.count()
    assert broken() == []
    host.kick_off(host.play_round(league, rounds - 2))
    assert broken() == []
    host.play_season(league)
    assert broken() == []


def test_the_form_says_how_a_cup_will_go_and_how_long_it_will_take(client, db):
    form = client.get(reverse("league_new")).context["form"]
    fields = {name: value for name, value in form.data.items() if value}
    preview = client.post(reverse("league_preview"), fields | {"shape": "cup", "clubs": 11}).text
    assert "4 clubs, drawn by lot, have a bye" in preview
    assert "5 to 7 minutes" in preview


def test_the_form_makes_a_league_of_the_shape_that_was_chosen(client, owner):
    client.force_login(owner)
    form = client.get(reverse("league_new")).context["form"]
    fields = {name: value for name, value in form.data.items() if value}
    client.post(reverse("league_new"), fields | {"shape": "groups"})
    assert League.objects.get().shape == "groups"


def test_the_form_says_why_a_pyramid_cannot_be_a_cup(client, db):
    form = client.get(reverse("league_new")).context["form"]
    fields = {name: value for name, value in form.data.items() if value}
    answer = client.post(reverse("league_new"), fields | {"shape": "cup", "source": "england-2002"})
    assert (answer.status_code, "these are in 4 divisions" in answer.text) == (400, True)


def test_the_dugout_tells_of_a_bye_and_then_of_a_defeat(client, host, owner, member, outsider):
    league = host.league(owner, member, outsider, clubs=pyramid(3), shape="cup", public=False)
    (tie,) = Fixture.objects.all()
    idle = league.clubs.exclude(pk__in=[tie.home_id, tie.away_id]).get()
    assert "You have a bye" in read(client, "league_dugout", league, idle.manager)

    host.play_round(league)
    tie.refresh_from_db()
    winner = getattr(tie, tie.winner)
    beaten = read(client, "league_dugout", league, tie.opponent_of(winner).manager)
    assert f"You are out, beaten by {winner}" in beaten


def test_the_groups_page_says_what_parts_level_clubs(client, host):
    league = host.play_round(host.league(clubs=4, shape="groups", legs=1))
    Fixture.objects.settled().update(home_goals=0, away_goals=0, winner="")
    assert read(client, "league_table", league).count("on lots drawn before the season.") == 3


def test_a_bracket_says_where_its_unknown_clubs_will_come_from(client, host):
    page = read(client, "league_cup", host.league(clubs=8, shape="groups", legs=1))
    assert re.findall(r"(?:Winners|Runners-up), Group \w", page) == [
        *("Winners, Group A", "Runners-up, Group B", "Winners, Group B", "Runners-up, Group A")
    ]


def test_a_bracket_shows_no_score_before_the_round_is_settled(client, host):
    league = host.kick_off(host.league(clubs=4, shape="cup"))
    assert not re.search(r"<b>\d", read(client, "league_cup", league))
    assert len(re.findall(r"\d</b>", read(client, "league_cup", host.step(league)))) == 4


def test_the_table_download_says_how_far_each_club_got(client, host):
    league = host.play_season(host.league(clubs=2, shape="cup"))
    assert re.findall(r'"(Cup \w+)"', read(client, "league_table_csv", league)) == [
        *("Cup winners", "Cup final")
    ]


def test_the_play_offs_page_has_the_four_who_would_be_in_them(client, host):
    league = host.league(clubs=pyramid(8, 8), legs=1, play_offs=True)
    page = read(client, "league_play_offs", league, division=2)
    assert re.findall(r"Place (\d) in the table", page) == ["2", "5", "3", "4"]
    assert page.count('<tr class="') == 4
    assert "no higher division" in read(client, "league_play_offs", league, division=1)


@pytest.mark.parametrize(
    ("shape", "steps"),
    [
        ("cup", ["Press Ready", "Win the cup"]),
        ("groups", ["Put in 1", "Press Ready", "Finish in your group"]),
        ("league", ["Put in 1", "Press Ready", "Top the table"]),
    ],
)
def test_a_newcomer_is_told_the_steps_of_his_own_competition(client, host, owner, shape, steps):
    page = read(client, "league", host.league(owner, clubs=8, shape=shape), owner)
    told = re.findall(r"<li><b>(.*?)</b>", page.partition('class="primer"')[2])
    assert all(each.startswith(step) for each, step in zip(told, steps, strict=True))
