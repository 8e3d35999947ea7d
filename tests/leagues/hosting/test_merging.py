import pytest

from ftbl_site.accounts.signals import LeftBehind
from leagues.hosting import friendlies, merging
from leagues.matchday import orders
from leagues.models import Challenge, League
from leagues.reports import records


@pytest.fixture
def guest(make_user):
    return make_user("Guest", is_guest=True)


def test_a_guests_career_comes_with_his_choices(host, guest, owner):
    league = host.league(guest, kind=League.Kind.CAREER, public=False)
    orders.set_standing_order(guest.clubs.get(), 4)
    merging.bring_along(guest, owner)
    guest.delete()
    assert (owner.owned_leagues.get(), owner.clubs.get().standing_order) == (league, 4)
    assert league.room.members.get() == owner


def test_a_guests_record_comes_with_him(host, guest, owner, member):
    host.play_round(host.league(guest, member, clubs=2))
    merging.bring_along(guest, owner)
    guest.delete()
    assert [each.rival_id for each in records.meetings(owner, owner)] == [member.pk]
    assert [each.rival_id for each in records.meetings(member, member)] == [owner.pk]


def test_a_guests_friendlies_come_with_him(host, guest, owner, member):
    friendlies.play(friendlies.send_challenge(guest), member, 1)
    merging.bring_along(guest, owner)
    guest.delete()
    assert Challenge.objects.get().challenger == owner


def test_he_is_told_where_the_account_has_a_club_already(host, guest, owner):
    host.league(owner, guest)
    (told,) = merging.bring_along(guest, owner)
    assert isinstance(told, LeftBehind)
    assert f"so {guest.clubs.get()} stays with your guest" in told
