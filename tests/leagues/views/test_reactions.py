import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from matches import reactions
from tests.support.sessions import client_of


@pytest.fixture
def sent(monkeypatch):
    nudges = []
    monkeypatch.setattr(reactions, "nudge_reaction", lambda room, *rest: nudges.append(rest))
    return nudges


def react(client, league, reaction="wow"):
    path = reverse("league_react", args=[league.slug])
    return client.post(path, {"reaction": reaction}, headers={"HX-Request": "true"})


def test_a_reaction_reaches_the_game_field_and_the_screen_and_no_older_client(web, host, owner):
    league = host.league(owner)
    field, screen, released = (
        web.connect(f"/ws/leagues/{league.slug}/?show={show}") for show in ("field", "screen", "")
    )
    host.order(league, owner, 3)
    # The mark has come by the layer, so the hub is now listening.
    field.next("marks"), screen.next("marks"), released.next("board")
    react(client_of(owner), league)
    for socket in field, screen:
        *before, message = socket.until("reactions")
        assert message["reactions"] == [{"reaction": "wow", "name": ""}]
        assert {each["type"] for each in before} <= {"heartbeat"}
    host.kick_off(league)
    assert "reactions" not in {each["type"] for each in released.until("matches")}


def test_a_strangers_reaction_writes_nothing(client, host, sent):
    league = host.league()
    with CaptureQueriesContext(connection) as queries:
        assert react(client, league).status_code == 204
    assert [each["sql"].split()[0] for each in queries] == ["SELECT"]
    assert sent == [("wow", "")]


def test_in_a_private_league_it_bears_its_senders_name(host, owner, sent):
    react(client_of(owner), host.league(owner, public=False), "boo")
    assert sent == [("boo", "Olive")]


def test_only_the_reactions_on_offer_are_taken(client, host, sent):
    answer = react(client, host.league(), "<script>")
    assert (answer.status_code, sent) == (400, [])
    assert "love, fire" in answer.text


def test_one_person_is_held_to_his_rate(client, host, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"reactions": "2/hour"}
    league = host.league()
    assert [react(client, league).status_code for _ in range(3)] == [204, 204, 429]


def test_a_full_room_drops_reactions_and_refuses_nobody(host, make_user, settings, sent):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"room_reactions": "2/hour"}
    league = host.league()
    answers = [react(client_of(make_user(name)), league) for name in "ABC"]
    assert ({each.status_code for each in answers}, len(sent)) == ({204}, 2)
