import pytest

from leagues.club.teamsheets import IllegalLineup, pick_teams, set_lineup
from leagues.hosting import joining


@pytest.fixture
def club(host, owner):
    return host.league(owner).clubs.get(manager=owner)


def sheet(club):
    club.refresh_from_db()
    return pick_teams([club])[club.pk]


def weakest_eleven(club):
    return list(club.players.order_by("skill", "pk").values_list("pk", flat=True)[:11])


def test_a_managers_eleven_takes_the_field_at_a_share_of_the_best(host, club):
    assert sheet(club).share == 1
    set_lineup(club, "3-4-3", weakest_eleven(club))
    assert sheet(club).share < 0.9

    host.play_round(club.league)
    assert set(club.records.values_list("player", flat=True)) == set(weakest_eleven(club))


def test_an_illegal_lineup_is_refused_and_the_old_one_stays(club):
    eleven = weakest_eleven(club)
    set_lineup(club, "3-4-3", eleven)
    with pytest.raises(IllegalLineup, match="is picked twice"):
        set_lineup(club, "4-4-2", [eleven[1], *eleven[1:]])
    assert [player.id for player in sheet(club).lineup.players] == eleven
    assert sheet(club).team.formation == "3-4-3"


def test_a_robot_does_not_inherit_a_lineup(club, owner):
    set_lineup(club, "3-4-3", weakest_eleven(club))
    joining.leave(club.league, owner)
    assert sheet(club).share == 1
