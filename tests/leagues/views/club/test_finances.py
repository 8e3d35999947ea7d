from django.urls import reverse

from leagues.rules import money


def test_the_books_add_a_seasons_ledger_up_to_its_profit(client, host, league, club):
    host.play_round(league, 2)
    club.refresh_from_db()
    page = client.get(reverse("club_finances", args=[league.slug]))
    assert page.context["profit"] == club.cash - money.STARTING_CASH
    assert f"Round 2: {money.written(club.cash)}" in page.text


def test_a_rich_club_is_warned_of_the_dividend(client, league, club):
    books = reverse("club_finances", args=[league.slug])
    assert "The owners take" not in client.get(books).text
    league.clubs.update(cash=2_100_000)
    assert "each summer: £50,000" in client.get(books).text
