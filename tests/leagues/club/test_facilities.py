from random import Random
from statistics import fmean

import pytest

from leagues.club import facilities, projects, summer, transfers
from leagues.rules import money
from leagues.rules.facilities import GROUND_COACHING


def test_a_second_tap_does_not_build_a_second_level(club):
    facilities.build(club, "treatment_room", 1)
    facilities.build(club, "treatment_room", 1)
    club.refresh_from_db()
    assert (club.treatment_room, club.cash) == (1, money.STARTING_CASH - 150_000)
    assert club.ledger.get(kind="building").note == "Treatment room, level 1"


@pytest.mark.parametrize(("facility", "level"), [("ground", 2), ("ground", 0), ("cash", 1)])
def test_only_the_next_level_of_a_facility_can_be_built(club, facility, level):
    with pytest.raises(facilities.NoSuchPlan):
        facilities.build(club, facility, level)


def test_nothing_is_built_above_the_top_level(league, club):
    league.clubs.update(ground=4, cash=10**8)
    with pytest.raises(facilities.NoSuchPlan):
        facilities.build(club, "ground", 5)


def test_a_club_must_save_for_what_it_builds(club):
    facilities.build(club, "ground", 1)
    with pytest.raises(transfers.CannotAfford, match="you have £200,000"):
        facilities.build(club, "ground", 2)


@pytest.mark.parametrize("plan", [{"management": False}, {"management": True, "kind": "quick"}])
def test_other_leagues_have_no_building(host, outsider, plan):
    host.league(outsider, **plan)
    with pytest.raises(projects.NoBuilding):
        facilities.build(outsider.clubs.get(), "ground", 1)


def test_nothing_is_built_from_the_lobby(host, outsider):
    host.lobby(outsider, management=True)
    with pytest.raises(projects.NoBuilding, match="not started"):
        facilities.build(outsider.clubs.get(), "ground", 1)


def test_a_bigger_ground_and_a_crowd_favourite_raise_the_gate(host, league):
    league.clubs.update(ground=2)
    league.players.update(trait="favourite")
    host.play_round(league)
    gates = league.clubs.filter(ledger__kind="gate").values_list("ledger__amount", flat=True)
    assert set(gates) == {round(104_000 * 1.63, -2)}


def test_a_bigger_ground_raises_the_level_that_the_squad_is_coached_to(league, club):
    def ability_after_summer(ground):
        books = projects.open_books(league)
        books.clubs[club.pk].ground = ground
        summer.pass_summer(books, Random(1))
        return fmean(player.ability for player in books.squads[club.pk])

    assert ability_after_summer(1) - ability_after_summer(0) > GROUND_COACHING / 2
