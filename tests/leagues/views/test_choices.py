import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains

from leagues.matchday import orders
from leagues.models import Order
from matches import rooms
from matches.models import Room


@pytest.fixture
def league(client, host, owner, member):
    client.force_login(owner)
    return host.league(owner, member)


@pytest.fixture
def send(client, clock, league, owner):
    fixture = orders.open_fixture(league.clubs.get(manager=owner))
    start = int(clock.now().timestamp() * 1000)

    def send_order(mini_times, ago=0, tab="a1", chosen_at=None):
        return client.post(
            reverse("league_order", args=[league.slug]),
            {"fixture": fixture.pk, "mini_times": mini_times},
            headers={
                "HX-Request": "true",
                "FTBL-Tab": tab,
                "FTBL-Chosen-At": chosen_at or str(start - ago),
            },
        )

    return send_order


def test_an_older_order_does_not_overtake_a_newer_one(send):
    assert [send(5).status_code, send(1, ago=10).status_code] == [204, 204]
    assert Order.objects.get().mini_times == 5


def test_a_tab_that_was_offline_is_told_that_another_has_chosen_since(send):
    send(5)
    assertContains(send(1, ago=10, tab="b2"), "newer choice in another tab", status_code=409)
    assert Order.objects.get().mini_times == 5


def test_an_order_whose_answer_was_lost_is_still_saved_after_kick_off(send, host, league):
    send(5)
    host.kick_off(league)
    assert send(5).status_code == 204


def test_a_refused_order_is_refused_again(send):
    assert [send(9).status_code, send(9).status_code] == [400, 400]


@pytest.fixture
def told(monkeypatch):
    nudges = []
    monkeypatch.setattr(rooms, "nudge_own", lambda *nudge: nudges.append(nudge))
    return nudges


def test_a_line_up_reaches_the_opponent_whose_odds_it_moves(
    client, host, owner, member, told, django_capture_on_commit_callbacks
):
    league = host.league(owner, member, clubs=2)
    client.force_login(owner)
    with django_capture_on_commit_callbacks(execute=True):
        client.post(reverse("club_lineup", args=[league.slug]), {"formation": "5-4-1"})
    assert rooms.own_key(league.room_id, member.pk) in [key for _, key, _ in told]


def test_a_skip_that_is_sent_twice_plays_one_round(client, host, owner):
    league = host.league(owner, kind="career", public=False)
    client.force_login(owner)
    play, headers = (
        reverse("career_play", args=[league.slug]),
        {"FTBL-Tab": "a", "FTBL-Chosen-At": "1"},
    )
    client.post(play, {"action": "round"}, headers=headers)
    host.play_round(league)
    client.post(play, {"action": "round"}, headers=headers)
    league.refresh_from_db()
    assert (league.round_number, league.skip) == (2, "")


def test_a_change_of_mind_tells_only_its_managers_tabs(
    send, league, owner, told, django_capture_on_commit_callbacks
):
    version = Room.objects.get().version
    with django_capture_on_commit_callbacks(execute=True):
        send(5)
    assert told == [(league.room_id, rooms.own_key(league.room_id, owner.pk), "a1")]
    assert Room.objects.get().version == version


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ({"chosen_at": "soon"}, "FTBL-Chosen-At"),
        ({"chosen_at": "9" * 30}, "FTBL-Chosen-At"),
        ({"tab": "a" * 17}, "FTBL-Tab"),
        ({"tab": "<a>"}, "FTBL-Tab"),
    ],
)
def test_a_bad_header_is_refused_by_name(send, headers, cause):
    assertContains(send(5, **headers), cause, status_code=400)
