from leagues.hosting import joining


def test_three_silent_rounds_free_a_public_seat_which_its_manager_can_take_back(
    host, owner, member
):
    league = host.league(owner, member, clubs=6)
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
