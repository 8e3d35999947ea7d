import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from ftbl_site.accounts import sessions
from ftbl_site.accounts.models import User
from matches import chat
from matches.live.frames import CloseCode
from matches.models import Room
from tests.support.matches import live_match
from tests.support.sessions import session_of
from tests.support.sockets import Closed


@pytest.fixture
def room(transactional_db, clock, owner, member):
    room = Room.objects.create(public=False)
    room.members.add(owner, member)
    return room


@pytest.fixture
def connect(room, web):
    path = f"/ws/matches/{live_match(room).pk}/"

    def connect(user):
        socket = web.connect(path, user)
        socket.next("snapshot")
        return socket

    return connect


def sign_out(user):
    browser = Client()
    browser.cookies["sessionid"] = Session.objects.earliest("expire_date").pk
    browser.post(reverse("sign_out"))


def change_password(user):
    user.set_password("three-five-two")
    user.save()


def deactivate(user):
    user.is_active = False
    user.save()


@pytest.mark.parametrize("end", [sign_out, change_password, deactivate, User.delete])
def test_ending_a_session_closes_its_socket_in_a_quiet_room(connect, member, end):
    socket = connect(member)
    end(member)
    assert socket.close_code() == CloseCode.SIGNED_OUT


def test_signing_out_leaves_his_other_device_listening(connect, room, owner, member):
    laptop, phone = connect(member), connect(member)
    sign_out(member)
    assert laptop.close_code() == CloseCode.SIGNED_OUT
    chat.say(room, owner, "Still there?")
    assert phone.next("chat")["added"][0]["text"] == "Still there?"


def test_a_session_that_ends_unannounced_hears_no_more_chat(connect, room, owner, member):
    socket = connect(member)
    User.objects.filter(pk=member.pk).update(is_active=False)
    chat.say(room, owner, "Secret")
    with pytest.raises(Closed):
        socket.next("chat")


def test_any_number_of_sessions_is_checked_in_two_queries(make_user):
    sign_ins = [sessions.look_up(session_of(make_user(f"Fan{n}"))) for n in range(5)]
    Session.objects.filter(pk=sign_ins[0].session_key).delete()
    with CaptureQueriesContext(connection) as queries:
        assert sessions.ended(sign_ins) == {sign_ins[0]}
    assert len(queries) == 2


def test_a_new_name_is_announced_to_his_rooms_and_on_his_chat_lines(connect, room, owner, member):
    chat.say(room, member, "Hello")
    socket = connect(owner)
    member.name = "Maxine"
    member.save()
    assert socket.next("chat")["added"][0]["author"]["name"] == "Maxine"
    assert Room.objects.get().version > room.version
