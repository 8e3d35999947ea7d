from leagues.club import news, teamsheets, transfers
from leagues.hosting import joining
from leagues.matchday import orders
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
