import pytest

from ftbl_site.accounts import bots
from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.merging import merge
from leagues.hosting import joining, owning
from leagues.hosting.quickplay import play_now
from leagues.models import Fixture, League, Rating
from leagues.rules import ladder


def quick(host, user):
    return host.until(play_now(user, "touchline"), League.Stage.ORDERS)


def rated(make_user, value):
    return Rating.objects.create(manager=make_user(f"R{value}"), value=value, matches=50).manager


def test_a_play_now_match_moves_a_rating_by_what_the_calls_gained(host, owner):
    host.play_round(quick(host, owner))
    fixture = Fixture.objects.of(club := owner.clubs.get()).settled().get()
    gained = getattr(fixture, f"{fixture.side_of(club)}_by_calls")
    assert gained
    assert owner.rating.estimate == ladder.after(ladder.Estimate(), ladder.robot(1), gained)
    assert owner.results.get().rating == owner.rating.value


def test_no_rating_moves_before_the_round_is_settled(host, owner):
    host.kick_off(quick(host, owner))
    assert not Rating.objects.exists()


def test_walking_out_of_a_match_does_not_undo_it(host, owner):
    league = host.kick_off(quick(host, owner))
    joining.leave(league, owner)
    host.step(league)
    assert owner.rating.matches == 1


@pytest.mark.parametrize(
    ("plan", "matches"),
    [
        ({"rules": "touchline"}, [1, 1]),
        ({"rules": "touchline", "public": False}, []),
        ({"rules": "standard"}, []),
    ],
)
def test_a_hosted_league_rates_only_public_calls_between_people(host, owner, member, plan, matches):
    host.play_season(host.league(owner, member, legs=1, **plan))
    assert [each.matches for each in Rating.objects.all()] == matches


def test_a_match_between_a_person_and_a_bot_is_rated_for_neither(host, owner):
    rivals = bots.create("One"), bots.create("Two")
    host.play_season(host.league(owner, *rivals, legs=1, rules="touchline", admits_bots=True))
    assert dict(Rating.objects.values_list("manager", "matches")) == {bot.pk: 1 for bot in rivals}


def test_each_week_starts_afresh(host, clock, owner):
    league = host.play_round(quick(host, owner))
    clock.advance(7 * 24 * 3600)
    host.play_round(league)
    assert (owner.rating.matches, owner.rating.week_matches) == (2, 1)


def test_a_guest_who_signs_in_brings_his_rating_to_an_account_that_has_none(host, owner):
    host.play_round(quick(host, guest := new_guest()))
    merge(guest, owner)
    assert Rating.objects.get().manager == owner


def test_but_not_in_place_of_the_accounts_own(host, make_user):
    host.play_round(quick(host, guest := new_guest()))
    merge(guest, account := rated(make_user, 1300))
    assert (Rating.objects.get().value, account.results.get().rating) == (1300, None)


def test_play_now_sets_its_robots_by_the_founders_rating(host, make_user):
    assert quick(host, rated(make_user, 1600)).level == 4


def test_play_now_takes_the_nearest_of_the_open_leagues(host, owner, make_user):
    low, high = quick(host, owner), quick(host, rated(make_user, 1600))
    assert low != high
    assert [quick(host, rated(make_user, each)) for each in (1490, 1550)] == [low, high]


def test_a_standard_play_now_pays_no_heed_to_ratings(host, owner, make_user):
    assert play_now(rated(make_user, 1750)) == play_now(owner)


def test_an_owner_cannot_dodge_a_rated_match_by_deleting_the_league(host, owner, member):
    league = host.kick_off(host.league(owner, member, clubs=2, rules="touchline"))
    with pytest.raises(owning.NotPossible, match="rated match is in play"):
        owning.delete(league, by=owner)
    owning.delete(host.step(league), by=owner)
    assert Rating.objects.count() == 2
