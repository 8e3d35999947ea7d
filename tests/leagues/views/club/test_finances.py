from django.urls import reverse

from leagues.rules import money


def test_the_books_add_a_seasons_ledger_up_to_its_profit(client, host, league, club):
    host.play_round(league, 2)
    club.refresh_from_db()
    page = client.get(reverse("club_finances", args=[league.slug]))
    assert page.context["profit"] == club.cash - money.STARTING_CASH
    assert f"Match day 2: {money.written(club.cash)}" in page.text
