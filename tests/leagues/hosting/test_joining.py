import pytest

from ftbl_site.refusals import Refusal
from leagues.club import transfers
from leagues.hosting import joining, owning
from leagues.matchday import orders
from leagues.models import League, Order


def test_a_person_takes_over_a_robots_club_in_mid_season(host, owner, member):
    league = host.play_round(host.league(owner))
    club = joining.join(league, member)
    assert orders.open_fixture(club).round.number == 2


def test_the_last_free_club_goes_to_one_person(host, owner, member, outsider):
    league = host.league(owner, clubs=2)
    last = league.clubs.get(manager=None)
    joining.join(league, member, last.pk)
    with pytest.raises(joining.NoSeat, match="not free"):
        joining.join(league, outsider, last.pk)
    with pytest.raises(joining.NoSeat, match="still watch"):
        joining.join(league, outsider)


def test_a_manager_may_swap_clubs_in_the_lobby_but_not_later(host, owner):
    league = host.lobby(owner, clubs=3)
    wanted = league.clubs.filter(manager=None).last()
    joining.join(league, owner, wanted.pk)
    assert league.clubs.get(manager=owner) == wanted
    started = host.league(owner)
    with pytest.raises(joining.NoSeat, match="already manage"):
        joining.join(started, owner, started.clubs.filter(manager=None).first().pk)


def test_nobody_joins_an_exhibition(host, outsider):
    with pytest.raises(joining.NoSeat, match="watching only"):
        joining.join(host.league(), outsider)


def test_one_who_leaves_takes_his_order_along_and_passes_the_league_on(host, owner, member):
    league = host.league(owner, member, public=False)
    host.order(league, owner, 5)
    joining.leave(league, owner)
    league.refresh_from_db()
    assert (league.owner, Order.objects.count()) == (member, 0)
    assert list(league.room.members.all()) == [member]


def test_a_league_that_everybody_has_left_settles_its_round_and_stops(host, owner):
    league = host.kick_off(host.league(owner))
    joining.leave(league, owner)
    host.step(league)
    assert (league.round_number, league.due_at) == (2, None)


def test_it_wakes_with_full_time_for_orders_when_somebody_comes(host, clock, owner, member):
    league = host.league(owner)
    joining.leave(league, owner)
    clock.advance(3600)
    joining.join(league, member)
    league.refresh_from_db()
    assert (league.due_at - clock.now()).total_seconds() == 30


def test_a_new_name_reaches_the_next_match(host, owner):
    club = host.league(owner).clubs.get(manager=owner)
    joining.rename(club, "  Atlético  & Nott'm ")
    fixture = orders.open_fixture(club)
    assert getattr(fixture.match, fixture.side_of(club))["name"] == "Atlético & Nott'm"


@pytest.mark.parametrize("name", ["", "x" * 41, "a\0b"])
def test_a_bad_name_is_refused(host, owner, name):
    with pytest.raises(joining.BadName):
        joining.rename(host.lobby(owner).clubs.get(manager=owner), name)


def test_two_clubs_cannot_share_a_name(host, owner):
    league = host.lobby(owner)
    rival = league.clubs.filter(manager=None).first()
    with pytest.raises(joining.BadName, match="already called"):
        joining.rename(league.clubs.get(manager=owner), rival.name.upper())


def test_a_deleted_account_hands_its_club_back_and_takes_its_career_along(host, owner, member):
    league = host.league(owner, member)
    host.league(owner, kind=League.Kind.CAREER)
    owner.delete()
    assert (League.objects.get(), League.objects.get().owner) == (league, member)


def test_one_who_leaves_takes_his_sealed_bids_along(host, owner, member):
    league = host.league(owner, member, management=True)
    club, player = member.clubs.get(), league.players.listed().order_by("asking_price").first()
    transfers.place_bid(club, player, player.asking_price)
    joining.leave(league, member)
    assert not club.bids.exists()


def test_a_career_cannot_be_left_to_a_robot(host, owner):
    with pytest.raises(Refusal, match="Delete it"):
        joining.leave(host.lobby(owner, kind=League.Kind.CAREER), owner)


def test_a_write_that_finds_its_league_just_deleted_is_refused(host, owner, member):
    league = host.lobby(owner)
    owning.delete(league)
    with pytest.raises(Refusal, match="deleted"):
        joining.join(league, member)


@pytest.mark.parametrize("name", ["\u200b", "Rovers\u202e", "e\u0301mile united"])
def test_a_name_that_cannot_be_seen_or_told_from_a_rivals_is_refused(host, owner, name):
    league = host.lobby(owner)
    league.clubs.filter(manager=None, number=4).update(name="Émile United")
    with pytest.raises(joining.BadName):
        joining.rename(owner.clubs.get(), name)
