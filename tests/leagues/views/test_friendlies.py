import pytest
from django.urls import reverse

from leagues.hosting import friendlies


@pytest.fixture
def challenge(owner):
    return friendlies.send_challenge(owner)


def test_opening_the_link_accepts_nothing(challenge, client):
    assert "Olive challenges you" in client.get(challenge.get_absolute_url()).text
    assert client.get(reverse("friendly_panel", args=[challenge.token])).status_code == 404
    assert not challenge.friendlies.get().accepted


def test_a_visitor_accepts_as_a_guest(challenge, client):
    page = client.post(reverse("friendly_play", args=[challenge.token, 1]), follow=True)
    challenge.refresh_from_db()
    assert challenge.opponent.is_guest
    assert "Kick-off in" in page.text


def test_a_latecomer_can_watch(challenge, member, client):
    friendlies.play(challenge, member, 1)
    assert "has been taken" in client.get(challenge.get_absolute_url()).text
    page = client.post(reverse("friendly_watch", args=[challenge.token]), follow=True)
    assert "Kick-off in" in page.text
    assert "data-word-url" not in page.text


def test_a_button_in_the_panel_is_answered_with_the_panel(challenge, client):
    address = reverse("friendly_play", args=[challenge.token, 1])
    page = client.post(address, headers={"HX-Request": "true"}, follow=True)
    assert "Kick-off in" in page.text
    assert "<html" not in page.text


def test_at_full_time_each_manager_is_told_how_it_went(challenge, owner, member, client, clock):
    friendlies.play(challenge, member, 1)
    clock.advance(friendlies.COUNTDOWN)
    friendlies.kick_off(challenge.friendlies.get().pk)
    clock.advance(120)
    match = challenge.friendlies.get().match
    match.timeline[-1]["score"] = {"home": 2, "away": 1}
    match.save()
    for manager, words in (owner, "You win"), (member, "Olive wins"):
        client.force_login(manager)
        assert words in client.get(reverse("friendly_panel", args=[challenge.token])).text
