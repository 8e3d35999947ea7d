import pytest
from django.urls import reverse

from leagues.club import teamsheets, transfers
from leagues.models import Player
from leagues.rules import squads
from tests.support.squads import for_sale


@pytest.mark.parametrize("fee", ["", "lots", "1.5", "-1", "9" * 30])
def test_a_fee_that_makes_no_sense_is_refused(client, league, club, fee):
    player = for_sale(league, 60_000)
    assert (
        client.post(reverse("player_bid", args=[league.slug, player.pk]), {"fee": fee}).status_code
        == 400
    )
    assert not club.bids.exists()


def test_a_rivals_bid_is_sealed(client, league, club, member):
    player = for_sale(league, 60_000, club)
    transfers.place_bid(league.clubs.get(manager=member), player, 67_891)
    for page in reverse("club_market", args=[league.slug]), player.get_absolute_url():
        assert "67891" not in client.get(page).text.replace(",", "")


def test_the_market_is_searched_by_name_position_and_skill(client, league):
    star = for_sale(league, 1_000_000, skill=5)

    def found(**query):
        return list(client.get(reverse("club_market", args=[league.slug]), query).context["page"])

    assert found(name=star.name.upper(), position="midfielder", skill=5) == [star]
    assert star not in found(position="attacker")
    assert found(skill="high", name="\0", page="x") == found()


def test_players_whom_the_club_can_afford_come_before_better_ones(client, league, club):
    star = for_sale(league, club.cash + 1, skill=5)
    page = client.get(reverse("club_market", args=[league.slug])).context["page"]
    found = list(page.paginator.object_list)
    too_dear = [player.asking_price > club.cash for player in found]
    assert too_dear == sorted(too_dear)
    assert found.index(star) > 0


def test_a_veteran_is_marked_as_one_who_may_retire(client, league):
    market = reverse("club_market", args=[league.slug])
    Player.objects.update(age=31)
    assert "May retire" not in client.get(market).text
    Player.objects.update(age=32)
    assert "May retire" in client.get(market).text


def test_the_reserves_offered_for_sale_can_be_listed_until_none_is_left(client, league, club):
    regulars = {player.id for player in squads.regulars(club.players.footballers())}
    while spares := client.get(reverse("club_market", args=[league.slug])).context["spares"]:
        player, value = spares[0]
        assert player.id not in regulars
        address = reverse("player_sell", args=[league.slug, player.id])
        assert client.post(address, {"fee": value}).status_code == 302
    assert club.players.filter(asking_price=None).count() == squads.MIN_PLAYERS


def test_a_player_stays_in_sight_when_a_bid_for_him_takes_all_the_cash(client, league, club):
    star = for_sale(league, 400_000, skill=4)
    league.clubs.update(cash=400_000)
    transfers.place_bid(club, star, 400_000)
    assert client.get(reverse("club_market", args=[league.slug])).context["page"][0] == star


def test_the_search_ignores_case_and_accents_in_any_alphabet(client, league):
    player = for_sale(league, 60_000)
    Player.objects.filter(pk=player.pk).update(name="Åke Örnvik")
    for typed in "örnvik", "ornvik":
        page = client.get(reverse("club_market", args=[league.slug]), {"name": typed})
        assert list(page.context["page"]) == [player]


def test_no_starter_is_offered_as_a_spare(client, league, club):
    squad = club.players.footballers()
    weakest = sorted(squad, key=lambda player: player.skill)[:11]
    teamsheets.set_lineup(club, "4-4-2", [player.id for player in weakest])
    spares = client.get(reverse("club_market", args=[league.slug])).context["spares"]
    assert not {player for player, _ in spares} & set(weakest)
