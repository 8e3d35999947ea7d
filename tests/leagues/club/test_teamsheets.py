import pytest

from leagues.club.teamsheets import IllegalLineup, change_formation, pick_teams, set_lineup
from leagues.hosting import joining
from leagues.matchday import skipping
from leagues.models import Fixture
from leagues.rules import lineups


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


def pick_by_hand(club, formation="3-4-3"):
    eleven = [player.id for player in lineups.pick(club.players.footballers(), formation).players]
    reserve = (
        club.players.exclude(pk__in=eleven).exclude(position="goalkeeper").order_by("skill")[0]
    )
    set_lineup(club, formation, chosen := [*eleven[:-1], reserve.pk])
    return chosen


@pytest.mark.parametrize("formation", ["3-4-3", "5-4-1"])
def test_a_change_of_formation_keeps_the_picked_eleven(club, formation):
    chosen = pick_by_hand(club)
    change_formation(club, formation)
    assert (club.formation, sorted(club.lineup)) == (formation, sorted(chosen))


@pytest.mark.parametrize(("rounds", "starts"), [(0, True), (1, False)])
def test_a_tired_pick_starts_the_next_match_and_then_is_rested(host, owner, rounds, starts):
    league = host.league(owner, management=True)
    tired = pick_by_hand(owner.clubs.get())[-1]
    league.players.filter(pk=tired).update(fitness=12, skill=1)
    host.play_round(league, rounds)
    assert (tired in [each.id for each in sheet(owner.clubs.get()).lineup.players]) == starts


@pytest.mark.parametrize(("how_far", "kept"), [("round", True), ("season", False)])
def test_a_long_skip_does_not_stick_with_a_much_weaker_side(host, owner, how_far, kept):
    league = host.league(owner, kind="career", management=True, public=False)
    club = owner.clubs.get()
    weakest = sorted(club.players.footballers(), key=lambda player: player.strength)[:11]
    set_lineup(club, "3-4-3", [player.id for player in weakest])
    league.players.update(fitness=20)
    fielded = []
    for _ in range(2):
        skipping.skip(league, how_far)
        fixture = Fixture.objects.in_round(host.kick_off(league)).of(club).get()
        fielded.append(
            {each["number"] for each in fixture.match.setup[fixture.side_of(club)]["players"]}
        )
        host.step(league)
        league.players.update(injured_for=0)
    assert fielded[0] == {player.number for player in weakest}
    assert (fielded[1] == fielded[0]) == kept
