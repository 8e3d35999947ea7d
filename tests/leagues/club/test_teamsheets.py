import pytest

from leagues.club.teamsheets import (
    IllegalLineup,
    NobodyTires,
    change_formation,
    instruct,
    pick_teams,
    set_lineup,
)
from leagues.hosting import joining
from leagues.matchday import kickoff, skipping
from leagues.models import Club, Fixture, League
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
        fixture = Fixture.objects.in_round(league).of(club).get()
        host.play_round(league)
        fixture = Fixture.objects.get(pk=fixture.pk)
        fielded.append(
            {each["number"] for each in fixture.match.setup[fixture.side_of(club)]["players"]}
        )
        league.players.update(injured_for=0)
    assert fielded[0] == {player.number for player in weakest}
    assert (fielded[1] == fielded[0]) == kept


@pytest.fixture
def career(host, owner):
    """Its best midfielder is tired, and no reserve is much worse than he is."""
    league = host.league(owner, kind="career", management=True, public=False)
    league.players.update(fitness=20, skill=3)
    club = owner.clubs.get()
    club.players.filter(number=6).update(fitness=16, skill=5)
    return club


def star_of(club):
    return club.players.get(number=6).pk


def starts(club):
    return star_of(club) in [player.id for player in sheet(club).lineup.players]


@pytest.mark.parametrize("how_far", ["", "round", "needed", "season"])
@pytest.mark.parametrize(("below", "plays"), [(None, True), (16, True), (17, False)])
def test_watched_rounds_and_skips_obey_the_instruction(host, career, how_far, below, plays):
    instruct(career, below)
    if how_far:
        skipping.skip(career.league, how_far)
    else:
        skipping.watch_round(career.league)
    host.play_round(career.league)
    assert career.records.filter(player=star_of(career)).exists() == plays


def test_an_instruction_applies_at_once_to_a_picked_eleven(career):
    set_lineup(
        career, "4-4-2", [each.id for each in lineups.pick(sheet(career).squad, "4-4-2").players]
    )
    instruct(career, 17)
    assert not starts(career)


def test_an_eleven_picked_after_the_instruction_plays_as_picked(career):
    eleven = [each.id for each in lineups.pick(sheet(career).squad, "4-4-2").players]
    instruct(career, 17)
    set_lineup(career, "4-4-2", eleven)
    assert starts(career)


def test_a_pinned_player_is_not_rested(career):
    instruct(career, 19, [star_of(career)])
    assert starts(career)


def test_dropping_a_pinned_player_by_hand_unpins_him(career):
    instruct(career, None, [star_of(career)])
    others = career.players.exclude(number=6).values_list("pk", flat=True)
    set_lineup(career, "4-4-2", list(others[:11]))
    assert career.tenure.pinned == []


def test_an_instruction_given_after_the_freeze_waits_for_the_next_round(host, career):
    skipping.watch_round(career.league)
    kickoff.freeze(career.league_id)
    instruct(career, 19)
    host.play_round(career.league)
    assert career.records.filter(player=star_of(career)).exists()


def test_a_bad_instruction_is_refused_with_its_cause(career):
    keepers = career.players.filter(position="goalkeeper").values_list("pk", flat=True)
    rival = career.league.players.exclude(club=career).first()
    for below, pinned, cause in (
        (21, [], "15 to 19"),
        (16, [rival.pk], "not in your squad"),
        (16, list(keepers), "No formation has a place"),
    ):
        with pytest.raises(IllegalLineup, match=cause):
            instruct(career, below, pinned)


def test_there_is_no_instruction_where_nobody_tires(club):
    with pytest.raises(NobodyTires):
        instruct(club, 16)


@pytest.mark.parametrize(
    ("kind", "level", "plays"), [("career", 1, True), ("career", 7, False), ("exhibition", 7, True)]
)
def test_robots_rest_players_sooner_at_higher_levels(career, kind, level, plays):
    robot = career.league.clubs.filter(manager=None).first()
    robot.players.filter(number=6).update(fitness=16, skill=5)
    League.objects.update(kind=kind, level=level)
    assert starts(Club.objects.get(pk=robot.pk)) == plays
