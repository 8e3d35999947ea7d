import pytest

from leagues.club import teamsheets
from leagues.hosting import joining
from leagues.matchday import absence, orders
from matches import chat


def test_three_silent_rounds_free_a_public_seat_which_its_manager_can_take_back(
    host, owner, member
):
    league = host.league(owner, member)
    club = league.clubs.get(manager=member)
    for _ in range(3):
        assert league.clubs.filter(manager=member).exists()
        host.order(league, owner)
        host.play_round(league)
    assert [each.manager for each in league.clubs.exclude(manager=None)] == [owner]
    assert joining.join(league, member) == club


def test_silence_costs_no_seat_among_friends(host, owner):
    league = host.play_round(host.league(owner, public=False), 4)
    assert league.clubs.filter(manager=owner).exists()


@pytest.mark.parametrize(
    "act",
    [
        lambda club: teamsheets.set_lineup(club, "5-4-1"),
        lambda club: orders.set_standing_order(club, 2),
        lambda club: joining.rename(club, "Still Here"),
        lambda club: chat.say(club.league.room, club.manager, "Still here"),
    ],
)
def test_any_action_keeps_the_seat(host, owner, act):
    league = host.league(owner)
    for _ in range(4):
        act(owner.clubs.get())
        host.play_round(league)
    assert owner.clubs.exists()


def test_a_manager_is_warned_before_the_round_that_would_cost_his_seat(host, owner):
    league, warned = host.league(owner), []
    for _ in range(2):
        host.play_round(league)
        warned.append(owner.clubs.get().tenure.last_warning)
    assert warned == [False, True]


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_club_handed_to_a_robot_is_kept_only_for_a_named_manager(host, owner, member, is_kept):
    league = host.league(owner, member)
    club = league.clubs.get(manager=member)
    absence.hand_to_robot(club, member if is_kept else None)
    assert not member.clubs.exists()
    assert absence.lost_club(league, member) == (club if is_kept else None)
