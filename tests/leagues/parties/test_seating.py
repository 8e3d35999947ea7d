from itertools import combinations

import pytest

from ftbl_site.accounts.merging import merge
from ftbl_site.names import BadName
from leagues.parties import codes, kits, leading, seating
from leagues.rules.kits import look_alike
from leagues.rules.pyramid import MAX_CLUBS
from matches.rooms import may_watch
from tests.support.parties import Gathering


def test_the_first_phone_is_the_lead_and_the_screen_has_no_seat(host):
    party = Gathering(host, "Sam", "Alex")
    assert party.lead == party.people["Sam"]
    assert may_watch(party.league.room, party.screen)
    assert not party.screen.clubs.exists()


def test_two_parties_can_each_have_a_sam_but_one_cannot_have_two(host):
    first, second = Gathering(host, "Sam"), Gathering(host, "Sam")
    assert first.club("Sam").manager_name == second.club("Sam").manager_name == "Sam"
    with pytest.raises(BadName, match="already called SAM"):
        first.arrive("SAM")


def test_a_party_name_and_an_accounts_name_leave_each_other_alone(host, owner):
    party = Gathering(host)
    party.arrive("Mum", user=owner)
    owner.refresh_from_db()
    assert owner.name == "Olive"
    owner.name = "Olivia"
    owner.save()
    assert party.club("Mum").manager_name == "Mum"


def test_arriving_twice_takes_one_seat(host):
    party = Gathering(host, "Sam")
    party.arrive("Sam", user=party.people["Sam"])
    assert party.league.party.goers.count() == 1


def test_the_slower_of_two_who_want_one_kit_gets_another(host):
    party = Gathering(host)
    party.arrive("Sam", kit=5)
    party.arrive("Alex", kit=5)
    assert party.club("Sam").look == kits.KITS[5]
    assert not look_alike(party.club("Alex").look, kits.KITS[5])


def test_24_get_clubs_that_all_look_different_and_the_25th_predicts(host):
    party = Gathering(host, *(f"Friend {number}" for number in range(MAX_CLUBS + 1)))
    clubs = party.start("cup").clubs.exclude(manager=None)
    assert len(clubs) == MAX_CLUBS
    assert not any(look_alike(a.look, b.look) for a, b in combinations(clubs, 2))
    assert party.club("Friend 24") is None


def test_a_full_party_says_so(host, monkeypatch):
    monkeypatch.setattr(seating, "MOST_PEOPLE", 2)
    with pytest.raises(seating.Closed, match="full"):
        Gathering(host, "Sam", "Alex", "Jo")


def test_nobody_new_comes_in_once_the_code_has_expired(host, clock):
    party = Gathering(host, "Sam")
    clock.advance(codes.LIFE)
    with pytest.raises(seating.Closed, match="expired"):
        party.arrive("Alex")


def test_a_latecomer_watches_and_has_a_club_in_the_next_game(host):
    party = Gathering(host, "Sam", "Alex")
    league = party.start("cup")
    late = party.arrive("Jo")
    assert may_watch(league.room, late)
    assert party.club("Jo") is None
    host.play_season(league)
    assert party.play().season.entries.get(club=party.club("Jo")).place


def test_a_latecomer_can_take_over_the_robot(host):
    party = Gathering(host, "Sam", "Alex", "Jo")
    league = party.start()
    seating.take_over(league, party.arrive("Kim"))
    assert party.club("Kim").name.startswith("Kim ")
    with pytest.raises(seating.Refusal, match="No robot"):
        seating.take_over(league, party.arrive("Lee"))


def test_the_lead_passes_on_when_he_leaves_and_the_cup_is_played_out(host):
    party = Gathering(host, "Sam", "Alex", "Jo", "Kim")
    league = host.kick_off(party.start("cup"))
    seating.leave(league, party.people["Sam"])
    assert party.lead == party.people["Alex"]
    assert host.play_season(league).season.entries.filter(place=1).count() == 1


def test_a_latecomer_inherits_the_lead_when_every_manager_has_gone(host):
    party = Gathering(host, "Sam")
    league = party.start()
    late = party.arrive("Jo")
    seating.leave(league, party.people["Sam"])
    assert party.lead == late


def test_somebody_who_left_can_come_back(host):
    party = Gathering(host, "Sam", "Alex")
    seating.leave(party.league, party.people["Alex"])
    party.arrive("Alex", user=party.people["Alex"])
    assert party.club("Alex").manager_name == "Alex"


def test_the_screen_stays_on_when_its_own_browser_joins_and_is_removed(host):
    party = Gathering(host, "Sam")
    party.arrive("Telly", user=party.screen)
    leading.remove(party.league, party.lead, party.screen.pk)
    assert may_watch(party.league.room, party.screen)


def test_a_guest_who_signs_in_keeps_his_seat_and_his_party_name(host, owner):
    party = Gathering(host, "Sam")
    merge(party.people["Sam"], owner)
    assert party.league.party.goers.present().get().user == owner
    assert owner.clubs.get().manager_name == "Sam"
