import pytest

from leagues.club import offers, transfers
from leagues.hosting import joining
from leagues.models import Bid
from leagues.rules import offers as rules
from matches import rooms
from tests.support.building import midfielder, robots_offer


@pytest.fixture
def robot(league):
    return league.clubs.filter(manager=None).first()


def club_of(player):
    player.refresh_from_db()
    return player.club


def told(club, kind):
    return [item.text for item in club.news.filter(kind=kind)]


def test_a_robot_sells_an_unlisted_player_at_the_premium(host, league, club, robot):
    player = midfielder(robot)
    offers.make_offer(club, player, 84_000)
    host.play_round(league)
    assert club_of(player) == club
    assert club.ledger.get(kind="purchase").amount == -84_000


@pytest.mark.parametrize("fee", [83_999, 102_001])
def test_an_offer_must_lie_in_the_premium_band(club, robot, fee):
    with pytest.raises(transfers.OutsideTheBand, match="£84,000 to £102,000"):
        offers.make_offer(club, midfielder(robot), fee)


def test_nobody_pays_a_premium_for_a_player_who_is_for_sale(club, robot):
    with pytest.raises(transfers.NotForSale, match="without a premium"):
        offers.make_offer(club, midfielder(robot, asking_price=60_000), 84_000)


def test_a_player_will_not_drop_two_divisions(league, club, robot):
    league.clubs.filter(pk=club.pk).update(division=3)
    with pytest.raises(transfers.NotForSale, match="will not drop"):
        offers.make_offer(club, midfielder(robot), 84_000)


def test_a_robot_cannot_be_stripped_of_its_squad(host, league, club, robot):
    wanted = robot.players.filter(position__in=["midfielder", "defender"]).order_by("number")[:4]
    robot.players.update(skill=1, ability=1)
    for player in wanted:
        offers.make_offer(club, player, player.fees.lowest)
    host.play_round(league)
    assert robot.players.count() == rules.FEWEST_KEPT
    assert not offers.open_to(club).filter(club=robot).exists()


def test_an_offer_to_a_person_is_sealed_until_a_round_is_settled(host, league, club, friend):
    offers.make_offer(club, midfielder(friend), 84_000)
    assert not offers.received(friend).exists()
    host.play_round(league)
    assert "you would get" in told(friend, "offer")[0]


def test_silence_keeps_the_player_and_frees_the_cash(host, league, club, friend):
    player = midfielder(friend)
    offers.make_offer(club, player, 84_000)
    host.play_round(league, rules.OPEN_FOR)
    assert offers.received(friend).get().rounds_left == 1
    host.play_round(league)
    assert (club_of(player), transfers.reserved_cash(club)) == (friend, 0)
    assert "gave no answer" in told(club, "bid_lost")[0]


def test_a_friend_who_accepts_gets_none_of_the_premium(host, league, club, friend):
    player = midfielder(friend, injured_for=8)
    offers.make_offer(club, player, 102_000)
    host.play_round(league)
    offers.answer(friend, Bid.objects.get().pk, accept=True)
    host.play_round(league)
    assert club_of(player) == club
    assert friend.ledger.get(kind="sale").amount == 54_000


def test_a_changed_offer_must_be_accepted_afresh(host, league, club, friend):
    player = midfielder(friend, injured_for=8)
    offers.make_offer(club, player, 102_000)
    host.play_round(league)
    offers.answer(friend, Bid.objects.get().pk, accept=True)
    offers.make_offer(club, player, 84_000)
    host.play_round(league)
    assert club_of(player) == friend


def test_the_buyer_hears_of_a_refusal_at_once(host, league, club, friend):
    offers.make_offer(club, midfielder(friend), 84_000)
    host.play_round(league)
    offers.answer(friend, Bid.objects.get().pk, accept=False)
    assert "refused" in told(club, "bid_lost")[0]
    assert not Bid.objects.exists()


def test_only_his_own_manager_can_accept_an_offer(club, friend):
    with pytest.raises(transfers.NotForSale):
        offers.answer(club, robots_offer(midfielder(friend)).pk, accept=True)


def test_a_player_whom_the_squad_needs_cannot_be_sold(club):
    keeper = club.players.filter(position="goalkeeper").first()
    with pytest.raises(transfers.SquadLimit, match="2 goalkeepers"):
        offers.answer(club, robots_offer(keeper).pk, accept=True)


def test_an_offer_fails_if_he_has_outgrown_it(host, league, club):
    player = midfielder(club)
    offers.answer(club, robots_offer(player).pk, accept=True)
    midfielder(club, skill=3, ability=3)
    host.play_round(league)
    assert club_of(player) == club
    assert "stays" in told(club, "offer")[0]


def test_a_robot_pays_its_premium_in_full(host, league, club):
    offers.answer(club, robots_offer(midfielder(club), 100_000).pk, accept=True)
    host.play_round(league)
    assert club.ledger.get(kind="sale").amount == 75_000


def test_no_offer_outlasts_the_season(host, league, club):
    host.play_round(league, 5)
    robots_offer(midfielder(club))
    host.play_season(league)
    assert not Bid.objects.exists()


def test_an_acceptance_goes_with_the_manager_who_gave_it(league, friend, member):
    offers.answer(friend, robots_offer(midfielder(friend)).pk, accept=True)
    joining.leave(league, member)
    assert not Bid.objects.exists()


def test_a_new_manager_does_not_inherit_a_robots_offer(league, club, outsider):
    bid = robots_offer(midfielder(club))
    joining.join(league, outsider, bid.club_id)
    assert not Bid.objects.exists()


def test_the_seller_is_told_at_once_when_an_offer_is_withdrawn(
    host, league, club, friend, monkeypatch
):
    player, told_now = midfielder(friend), []
    offers.make_offer(club, player, 84_000)
    host.play_round(league)
    monkeypatch.setattr(rooms, "announce_to", lambda room, user, tab: told_now.append(user))
    transfers.withdraw_bid(club, player)
    assert told_now == [friend.manager_id]


def test_an_offer_fails_when_its_player_has_left_the_league(host, league, club, friend):
    player = midfielder(friend)
    offers.make_offer(club, player, 84_000)
    league.players.filter(pk=player.pk).update(club=None, departure="abroad")
    host.play_round(league)
    assert "he has left" in told(club, "bid_lost")[0]
    assert not Bid.objects.exists()
