from matches.models import Room
from tests.support.matches import live_match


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
