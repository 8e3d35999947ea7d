import pytest
from django.contrib.auth import get_user
from django.urls import reverse

from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.merging import merge
from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import LeftBehind, guest_merging
from matches import chat
from matches.models import Room
from tests.support.races import at_once

PASSWORD = "four-four-two"
STAYS = LeftBehind("Bury stays with your guest.")


@pytest.fixture
def guest(client, db):
    guest = new_guest()
    client.force_login(guest)
    return guest


@pytest.fixture
def sam(make_user):
    return make_user("Sam", password=PASSWORD, is_staff=True)


@pytest.fixture
def answers():
    """What a receiver in another app gives. An error among them is raised."""
    answers = []

    def receive(**_):
        if answers and isinstance(answers[0], Exception):
            raise answers[0]
        return answers

    guest_merging.connect(receive)
    yield answers
    guest_merging.disconnect(receive)


def sign_in(client, route="sign_in"):
    form = {"username": "sam", "password": PASSWORD, "next": reverse("account")}
    return client.post(reverse(route), form, follow=True)


@pytest.mark.parametrize("route", ["sign_in", "admin:login"])
def test_his_rooms_and_chat_come_along(client, guest, sam, route):
    room = Room.objects.create(public=False)
    room.members.add(guest)
    chat.say(room, guest, "Hello")
    sign_in(client, route)
    assert list(User.objects.all()) == list(room.members.all()) == [sam]
    assert room.chat.get().author == sam


def test_mutes_come_along_both_ways_but_nobody_mutes_himself(client, guest, sam, owner, member):
    guest.muted.add(owner, sam)
    guest.muted_by.add(member, sam)
    sign_in(client)
    assert (sam.muted.get(), sam.muted_by.get()) == (owner, member)


def test_he_is_told_what_came(client, guest, sam, answers):
    answers.append("Bury has come with you.")
    assert "Bury has come with you." in sign_in(client).text


def test_what_cannot_come_stays_within_his_reach(client, guest, sam, answers):
    answers.append(STAYS)
    page, link = sign_in(client).text, reverse("continue", args=[guest.guest_token])
    assert STAYS in page
    assert link in page
    client.post(link)
    assert get_user(client) == guest


def test_a_merge_that_fails_moves_nothing_and_leaves_a_way_back(guest, sam, owner, answers):
    answers.append(RuntimeError())
    guest.muted.add(owner)
    with pytest.raises(RuntimeError):
        merge(guest, sam)
    assert (sam.guests_left.get(), sam.muted.exists()) == (guest, False)


def test_another_guests_link_warns_and_then_brings_him_along(client, guest, owner):
    guest.muted.add(owner)
    other = new_guest()
    link = reverse("continue", args=[other.guest_token])
    assert f"will pass to {other.name}" in client.get(link).text
    client.post(link)
    assert (get_user(client), other.muted.get()) == (other, owner)


def test_two_guests_that_cannot_be_joined_each_lead_to_the_other(client, guest, answers):
    answers.append(STAYS)
    other = new_guest()
    for going_to, coming_from in (other, guest), (guest, other):
        client.post(reverse("continue", args=[going_to.guest_token]))
        assert coming_from.guest_token in client.get(reverse("account")).text


def test_his_own_link_changes_nothing(client, guest):
    client.post(reverse("continue", args=[guest.guest_token]))
    assert get_user(client) == guest


def test_an_account_is_never_merged(client, owner, sam):
    client.force_login(owner)
    sign_in(client)
    assert (get_user(client), User.objects.count()) == (sam, 2)


def test_two_sign_ins_at_once_merge_once(transactional_db, guest, sam, answers):
    answers.append("Came.")
    copies = [User.objects.get(pk=guest.pk) for _ in range(2)]
    said = at_once(lambda: merge(copies[0], sam), lambda: merge(copies[1], sam))
    assert sorted(said) == [[], ["Came."]]
