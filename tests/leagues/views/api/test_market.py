import pytest

from tests.support.api import Program
from tests.support.building import intake, midfielder, robots_offer
from tests.support.squads import for_sale


@pytest.fixture
def league(host, owner, member):
    return host.league(owner, member, management=True)


@pytest.fixture
def club(league, owner):
    return owner.clubs.get()


@pytest.fixture
def program(owner):
    return Program(owner)


@pytest.fixture
def base(league):
    return f"/leagues/{league.slug}"


def test_a_bid_wins_its_player_when_the_round_is_settled(host, league, club, program, base):
    player = for_sale(league, 60_000)
    program.put(f"{base}/players/{player.pk}/bid", {"fee": player.band.highest})
    host.play_round(league)
    assert program.get(f"{base}/players/{player.pk}")["club"] == club.pk


def test_a_bid_reserves_its_fee_until_it_is_withdrawn(league, club, program, base):
    path = f"{base}/players/{for_sale(league, 60_000).pk}/bid"
    assert program.put(path, {"fee": 60_000})["free"] == club.cash - 60_000
    assert program.ask("DELETE", path)["free"] == club.cash


def test_a_seller_is_shown_no_sealed_bid(league, member, program, base):
    player, seller = for_sale(league, 60_000, member.clubs.get()), Program(member)
    before = seller.get(f"{base}/market")
    program.put(f"{base}/players/{player.pk}/bid", {"fee": 60_000})
    assert seller.get(f"{base}/market") == before


@pytest.mark.parametrize("fee", [-1, 10**30])
def test_a_fee_outside_the_band_is_refused(league, program, base, fee):
    path = f"{base}/players/{for_sale(league, 60_000).pk}/bid"
    assert program.refusal("PUT", path, {"fee": fee}) == (400, "bad_fee")


def test_a_player_is_on_the_market_until_he_is_kept(club, program, base):
    player = midfielder(club)

    def listed():
        return [each["id"] for each in program.get(f"{base}/players?for_sale=true")["items"]]

    assert program.put(f"{base}/players/{player.pk}/sale", {"fee": 60_000})["selling"] == [
        player.pk
    ]
    assert player.pk in listed()
    program.ask("DELETE", f"{base}/players/{player.pk}/sale")
    assert player.pk not in listed()


def test_an_offer_can_be_accepted(club, program, base):
    robots_offer(midfielder(club))
    (offer,) = program.get(f"{base}/market")["offers"]
    assert program.put(f"{base}/offers/{offer['id']}", {"accept": True})["offers"][0]["accepted"]


def test_a_league_without_management_has_no_market(host, owner, program):
    path = f"/leagues/{host.league(owner).slug}/market"
    assert program.refusal("GET", path) == (409, "no_market")


def test_training_can_be_chosen_and_dropped(program, base):
    for focus in "youth", None:
        assert program.put(f"{base}/building/training", {"focus": focus})["training"] == focus


def test_a_loan_pays_for_works(club, program, base):
    program.put(f"{base}/building/loan", {"owed": 200_000})
    built = program.put(f"{base}/building/works", {"facility": "treatment_room", "level": 1})
    assert (built["owed"], built["facilities"]["treatment_room"]["level"]) == (200_000, 1)
    assert program.get(f"{base}/market")["cash"] == club.cash + 200_000 - 150_000


def test_a_youth_is_signed_without_his_potential_being_told(club, program, base):
    intake(club)
    boy = program.get(f"{base}/building")["intake"][0]
    program.put(f"{base}/building/intake/{boy['id']}")
    assert club.players.filter(name=boy["name"]).exists()
    assert not {"ability", "potential"} & boy.keys()
