from leagues.club import news, teamsheets, transfers
from leagues.hosting import joining, merging, owning
from leagues.matchday import orders
from leagues.models import Fixture
from tests.support.squads import for_sale


def test_nothing_of_a_manager_passes_to_the_next(host, owner, member, outsider):
    league = host.play_round(host.league(owner, member, management=True))
    club = member.clubs.get()
    teamsheets.set_lineup(club, "5-4-1")
    orders.set_standing_order(club, 5)
    transfers.place_bid(club, for_sale(league, 60_000), 60_000)
    host.order(league, member, 5)
    assert news.feed(club).exists()

    joining.leave(league, member)
    now = joining.join(league, outsider, club.pk)
    assert (now.formation, now.standing_order) == ("", None)
    assert now.calendar_token != club.calendar_token
    assert [*now.bids.all(), *now.orders.all(), *news.feed(now)] == []


def test_a_tenure_runs_from_joining_to_leaving(host, clock, owner, member):
    league, joined = host.league(owner, member), clock.now()
    clock.advance(5)
    joining.leave(league, member)
    tenure = member.tenures.get()
    assert (tenure.began_at, tenure.ended_at, tenure.ending) == (joined, clock.now(), "left")


def named_on_the_next_match(club):
    fixture = Fixture.objects.of(club).taking_orders().get()
    return getattr(fixture.match, fixture.side_of(club)).get("manager")


def test_the_next_match_stops_naming_a_dismissed_manager(host, owner, member):
    host.league(owner, member)
    club = member.clubs.get()
    assert named_on_the_next_match(club) == member.name
    owning.dismiss_manager(club)
    assert named_on_the_next_match(club) is None


def test_the_next_match_stops_naming_a_manager_who_fell_silent(host, owner, member):
    league = host.league(owner, member)
    club = member.clubs.get()
    for _ in range(3):
        host.order(league, owner)
        host.play_round(league)
    assert named_on_the_next_match(club) is None


def test_the_next_match_names_the_account_that_a_guest_signed_in_to(host, make_user, owner, member):
    guest = make_user("Guest", is_guest=True)
    host.league(owner, guest)
    merging.bring_along(guest, member)
    assert named_on_the_next_match(member.clubs.get()) == member.name
