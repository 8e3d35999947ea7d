from leagues.matchday import orders
from leagues.matchday.previews import preview


def test_a_preview_does_not_depend_on_the_rivals_order(host, owner, member):
    league = host.league(owner, member, clubs=2)
    club = league.clubs.get(manager=owner)
    before = preview(orders.open_fixture(club), club).choices
    host.order(league, member, 5)
    assert preview(orders.open_fixture(club), club).choices == before
    assert len({choice.draw for choice in before}) == 5


def test_a_preview_that_the_last_kick_off_overtakes_still_has_an_outlook(host, owner):
    league = host.league(owner, clubs=2, legs=1)
    club = league.clubs.get(manager=owner)
    fixture = orders.open_fixture(club)
    host.kick_off(league)
    assert 0 < preview(fixture, club).outlook.win < 1
