import pytest

from leagues.matchday import orders
from leagues.models import Fixture


def played(club):
    fixture = Fixture.objects.of(club).exclude(match__kicked_off_at=None).latest("round__number")
    return fixture.match.setup, fixture.side_of(club)


def test_the_match_has_the_sum_of_both_orders_and_both_words(host, owner, member):
    league = host.league(owner, member, clubs=2)
    host.order(league, owner, 5, word="abc")
    host.order(league, member, 2, word="xyz")
    host.kick_off(league)
    setup, side = played(league.clubs.get(manager=owner))
    assert (setup[f"{side}_order"], setup[f"{side.other}_order"]) == (5, 2)
    assert (setup[f"{side}_word"], setup[f"{side.other}_word"]) == ("abc", "xyz")


def test_the_budget_changes_at_kick_off_and_not_before(host, owner):
    league = host.league(owner)
    entry = league.season.entries.filter(club__manager=owner)
    host.order(league, owner, 5)
    assert entry.get().mini_times_left == 18
    host.kick_off(league)
    assert (entry.get().mini_times_left, entry.get().matches_left) == (13, 5)


def test_a_manager_orders_for_the_next_round_while_he_watches(host, owner):
    league = host.kick_off(host.league(owner))
    assert host.order(league, owner, 2).fixture.round.number == 2


@pytest.mark.parametrize("mini_times", [0, 6, -1])
def test_an_order_is_one_to_five(host, owner, mini_times):
    with pytest.raises(orders.BadOrder, match="1 to 5"):
        host.order(host.league(owner), owner, mini_times)


def test_one_must_be_kept_for_each_match_to_come(host, owner):
    league = host.league(owner, legs=1)
    host.order(league, owner, 5)
    host.play_round(league)
    with pytest.raises(orders.BadOrder, match="at most 3"):
        host.order(league, owner, 4)


def test_an_order_that_arrives_after_kick_off_is_refused_and_not_used_for_the_next(host, owner):
    league = host.league(owner)
    club = league.clubs.get(manager=owner)
    fixture = orders.open_fixture(club)
    host.kick_off(league)
    with pytest.raises(orders.OrdersClosed):
        orders.give_order(club, fixture.pk, 5)
    assert not club.orders.exists()


def test_nobody_orders_for_a_fixture_of_other_clubs(host, owner):
    league = host.league(owner)
    club = league.clubs.get(manager=owner)
    other = Fixture.objects.in_round(league).exclude(pk=orders.open_fixture(club).pk).get()
    with pytest.raises(orders.OrdersClosed):
        orders.give_order(club, other.pk, 5)


def test_a_standing_order_speaks_for_a_manager_who_is_away(host, owner):
    league = host.league(owner)
    owner.tenures.update(standing_order=4)
    host.kick_off(league)
    setup, side = played(league.clubs.get(manager=owner))
    assert setup[f"{side}_order"] == 4
