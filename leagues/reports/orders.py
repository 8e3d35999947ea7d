"""Who has given an order for the coming round. What it is stays secret."""

from leagues.models import Club, Fixture, League, Order


def yet_to_order(league: League) -> dict[Club, Club]:
    """The people's clubs that play in it and have not, each with its opponent."""
    fixtures, ordered = Fixture.objects.in_round(league).taking_orders(), have_ordered(league)
    return {
        club: fixture.opponent_of(club)
        for fixture in fixtures.select_related("home__manager", "away__manager")
        for club in (fixture.home, fixture.away)
        if club.manager_id and club.pk not in ordered
    }


def have_ordered(league: League) -> set[int]:
    """The ids of the clubs that have."""
    orders = Order.objects.filter(fixture__in=Fixture.objects.in_round(league).taking_orders())
    return set(orders.values_list("club", flat=True))
