import pytest
from django.urls import reverse

from matches.models import Room
from tests.support.matches import live_match

pytestmark = pytest.mark.django_db


def page_of(client, match):
    return client.get(reverse("match", args=[match.pk]))


def test_the_page_of_a_live_match_holds_neither_its_seed_nor_a_later_event(client, clock):
    match = live_match()
    clock.advance(3)
    page = page_of(client, match).text
    assert '"seq": 2' in page
    assert '"seq": 3' not in page
    assert match.seed not in page


def test_the_page_of_a_finished_match_holds_all_that_its_replay_needs(client, clock):
    match = live_match()
    clock.advance(120)
    assert '"type": "full_time"' in page_of(client, match).text


def test_a_private_match_is_shown_only_to_members_of_its_room(client, make_user):
    match = live_match(Room.objects.create(public=False))
    client.force_login(user := make_user())
    assert page_of(client, match).status_code == 404
    match.room.members.add(user)
    assert page_of(client, match).status_code == 200


def test_the_check_page_holds_no_seed_or_later_event_before_full_time(client, db, clock):
    match = live_match()
    during = client.get(f"/matches/{match.pk}/check/").text
    clock.advance(600)
    after = client.get(f"/matches/{match.pk}/check/").text

    for secret in (match.seed, "full_time"):
        assert (secret in during, secret in after) == (False, True)


def test_a_private_match_can_be_checked_only_by_its_members(client, member, outsider):
    room = Room.objects.create(public=False)
    room.members.add(member)
    match = live_match(room)

    for user, status in ((member, 200), (outsider, 404)):
        client.force_login(user)
        assert client.get(f"/matches/{match.pk}/check/").status_code == status
