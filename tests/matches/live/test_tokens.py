"""Sockets that open with a token."""

import pytest

from ftbl_site.accounts import api_tokens
from ftbl_site.accounts.models import ApiToken, User
from matches import chat, rooms
from matches.live import hub
from matches.live.frames import CloseCode
from matches.models import Room
from tests.support.sockets import Closed


@pytest.fixture
def path(room):
    return f"/ws/rooms/{room.pk}/"


@pytest.fixture
def token(bot):
    return api_tokens.issue(bot, "Test")


@pytest.mark.parametrize(
    "end",
    [lambda: ApiToken.objects.all().delete(), lambda: User.objects.update(is_active=False)],
    ids=["revoked", "banned"],
)
def test_it_closes_with_its_token_even_in_a_public_room(web, path, token, end, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 0.02)
    socket = web.connect(path, token=token)
    socket.next("snapshot")
    end()
    assert socket.close_code() == CloseCode.SIGNED_OUT


def test_nothing_said_after_revoking_reaches_it_but_his_other_token_hears(web, room, path, owner):
    Room.objects.update(public=False)
    room.members.add(owner)
    revoked, kept = (web.connect(path, token=api_tokens.issue(owner, each)) for each in "ab")
    revoked.next("snapshot")
    ApiToken.objects.filter(label="a").delete()
    chat.say(room, owner, "Private")
    assert kept.next("chat")["added"][0]["text"] == "Private"
    with pytest.raises(Closed):
        revoked.next("chat")


def test_a_token_in_the_address_opens_no_private_room(web, room, path, bot, token):
    Room.objects.update(public=False)
    room.members.add(bot)
    assert not web.connect(f"{path}?token={token}").accepted
    assert web.connect(path, token=token).accepted


def test_it_hears_of_its_own_accounts_changes(web, room, path, bot, token):
    socket = web.connect(path, token=token)
    socket.next("snapshot")
    rooms.announce_to(room.pk, bot.pk, "tab1")
    assert socket.next("own")["tab"] == "tab1"


def test_an_account_holds_only_so_many_from_any_addresses(web, path, token, settings):
    settings.FTBL_SOCKETS_PER_ACCOUNT = 1
    first = web.connect(path, token=token, address="10.0.0.1")
    assert web.connect(path, token=token, address="10.0.0.2").close_code() == CloseCode.TOO_MANY
    first.close()
    assert web.connect(path, token=token).next("snapshot")
