import re

import pytest
from django.urls import reverse

from leagues.field.board import Board
from leagues.hosting import owning
from leagues.models import Fixture, League
from leagues.predictions.predicting import predict
from leagues.screen.board import Screen
from matches import rooms
from tests.support.leagues import Stage, pyramid
from tests.support.sessions import client_of


def page(league, user=None, query=""):
    """Without the token, which differs with every answer."""
    answer = client_of(user).get(reverse("screen", args=[league.slug]) + query)
    assert answer.status_code == 200
    return re.sub(r"hx-headers='.*?'", "", answer.text)


def screen_of(league):
    return Screen(League.objects.get(pk=league.pk), 1)


@pytest.mark.parametrize("stage", [Stage.ORDERS, Stage.PLAYING, Stage.FINISHED])
def test_a_manager_is_shown_just_what_a_stranger_is(host, owner, stage):
    league = host.league(owner, clubs=2, legs=1, management=True)
    host.order(league, owner, 3)
    host.until(league, stage)
    assert page(league, owner) == page(league)


def test_the_lobby_names_who_is_in_and_keeps_the_invite_secret(host, owner, member):
    league = host.lobby(owner, member, public=False)
    shown = page(league, owner)
    assert "Olive" in shown
    assert "Max" in shown
    assert league.invite_token not in shown


def test_a_change_of_order_changes_nothing_on_it(host, owner, member):
    league = host.league(owner, member)
    host.order(league, owner, 2)
    before = page(league, owner)
    host.order(league, owner, 4)
    rooms.announce(league.room_id)  # so that the panels are drawn afresh
    assert page(league, owner) == before


def test_a_round_in_play_gives_away_neither_scores_nor_its_end(host, owner):
    shown = page(host.kick_off(host.league(owner)))
    scores = shown[shown.index('class="tv-scores"') : shown.index('class="tv-tables"')]
    assert re.findall(r"<b>(.*?)</b>", scores) == [""] * 4
    assert "data-countdown" not in shown


def test_a_prediction_is_shown_from_kick_off_and_not_before(host, owner, outsider):
    league = host.league(owner)
    predict(league, outsider, Fixture.objects.in_round(league)[0].match_id, (5, 4))
    rooms.announce(league.room_id)  # so that the panels are drawn afresh
    assert "Otto" not in page(league)
    assert re.search("Otto</span><b>5\N{EN DASH}4", page(host.kick_off(league)))


def test_between_rounds_it_has_the_last_results_and_the_next_fixtures(host, owner):
    screen = screen_of(host.play_round(host.league(owner)))
    assert [each.round.number for each in screen.scores + screen.coming] == [1, 1, 2, 2]


@pytest.mark.parametrize(
    "plan",
    [
        {"clubs": 10, "shape": "cup"},
        {"clubs": 6, "shape": "groups"},
        {"clubs": pyramid(4, 4)},
    ],
    ids=["cup", "groups", "pyramid"],
)
def test_all_season_each_match_in_play_has_one_score_beside_the_stage(host, owner, plan):
    league = host.league(owner, legs=1, public=False, **plan)
    while league.stage != Stage.FINISHED:
        live = [match.pk for match in Board(host.kick_off(league), 1).matches()]
        beside = re.findall(r'data-match="(\d+)"', screen_of(league).panels["side"])
        assert sorted(map(int, beside)) == sorted(live) or (len(live), beside) == (1, [])
        host.step(league)
    assert screen_of(league).podium[0] == league.season.competitions.exclude(winner=None)[0].winner


def test_the_plates_final_is_not_taken_for_the_cups(host, owner):
    screen = screen_of(host.play_round(host.league(owner, shape="cup")))
    assert "<h3>Plate final</h3>" in screen.panels["interval"]
    assert list(screen.billing.values()) == [
        {"round": "Cup final", "isCupFinal": True},
        {"round": "Plate final", "isCupFinal": False},
    ]


def test_while_a_season_is_drawn_the_last_ones_round_is_not_shown(host, owner):
    league = host.play_season(host.league(owner, clubs=2, legs=1))
    League.objects.update(stage=Stage.DRAW)
    screen = screen_of(league)
    assert (screen.round, screen.coming, screen.tables) == (None, [], [])


def test_a_paused_league_says_so(host, owner):
    league = host.league(owner)
    owning.set_paused(league, True)
    assert "Paused" in page(league)


def test_it_shows_the_division_asked_for(host, owner):
    shown = page(host.league(owner, clubs=pyramid(2, 2)), query="?division=2")
    assert ("Club 1A" in shown, "Club 1B" in shown) == (False, False)
    assert "Division 2" in shown


def test_ready_sends_a_screen_only_a_mark(web, host, owner, member):
    league = host.league(owner, member)
    socket = web.connect(f"/ws/leagues/{league.slug}/?show=screen")
    assert len(socket.next("snapshot")["marks"]["awaited"]) == 2
    host.order(league, owner, 3)
    *others, mark = socket.until("marks")
    assert mark["marks"]["awaited"] == [member.clubs.get().pk]
    assert {each["type"] for each in others} <= {"heartbeat"}
