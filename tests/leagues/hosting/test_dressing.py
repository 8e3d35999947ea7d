from itertools import combinations

import pytest

from leagues.hosting import dressing, joining
from leagues.matchday import orders
from leagues.rules.kits import Look, look_alike
from leagues.rules.presets import KIT, Entrant

RED_AND_WHITE, RED_AND_BLUE = [KIT["red"], KIT["white"]], [KIT["red"], KIT["blue"]]


def reds(*names):
    return [Entrant(name, colours=tuple(RED_AND_WHITE)) for name in names]


def test_a_chosen_look_is_worn_in_the_match_that_is_taking_orders(host, owner):
    host.league(owner)
    club = owner.clubs.get()
    dressing.choose_look(club, Look(RED_AND_BLUE, (7, 3)))
    fixture = orders.open_fixture(club)
    badge = getattr(fixture.match, fixture.side_of(club))
    assert (badge["colours"], badge["crest"]) == (RED_AND_BLUE, [7, 3])


def test_a_rivals_colours_are_refused_either_way_round(host, owner, member):
    host.lobby(owner, member)
    rival = member.clubs.get()
    with pytest.raises(dressing.LooksAlike, match=rival.name):
        dressing.choose_look(owner.clubs.get(), Look(rival.colours[::-1], (7, 3)))


def test_a_robot_in_the_lobby_gives_up_its_colours(host, owner):
    league = host.lobby(owner)
    robot = league.clubs.filter(manager=None).first()
    dressing.choose_look(owner.clubs.get(), robot.look)
    assert not any(look_alike(a.look, b.look) for a, b in combinations(league.clubs.all(), 2))


def test_a_robot_keeps_its_colours_once_the_season_is_on(host, owner):
    robot = host.league(owner).clubs.filter(manager=None).first()
    with pytest.raises(dressing.LooksAlike):
        dressing.choose_look(owner.clubs.get(), robot.look)


def test_a_real_club_may_keep_shared_colours_under_a_crest_of_its_own(host, owner):
    league = host.lobby(owner, clubs=[reds("Arsenal", "Stoke")])
    club, rival = owner.clubs.get(), league.clubs.get(manager=None)
    with pytest.raises(dressing.LooksAlike, match="another pattern"):
        dressing.choose_look(club, Look(RED_AND_WHITE, (rival.crest[0], 6)))
    dressing.choose_look(club, Look(RED_AND_WHITE, (9, 6)))
    assert owner.clubs.get().crest == (9, 6)


def test_a_club_of_another_division_is_no_rival(host, owner):
    blues = [Entrant(name, colours=(KIT["blue"], KIT["white"])) for name in ("Wigan", "Bury")]
    host.lobby(owner, clubs=[reds("Arsenal", "Stoke"), blues])
    dressing.choose_look(owner.clubs.get(), Look(RED_AND_WHITE, (1, 1)))
    assert owner.clubs.get(division=2).colours == RED_AND_WHITE


def test_a_trim_that_would_not_show_is_refused(host, owner):
    host.lobby(owner)
    with pytest.raises(dressing.Plain):
        dressing.choose_look(owner.clubs.get(), Look([KIT["navy"], KIT["black"]], (0, 0)))


def test_no_club_that_a_lobby_grows_by_looks_like_another(host, owner):
    league = host.lobby(owner, clubs=2)
    for _ in range(22):
        joining.add_club(league)
    assert not any(look_alike(a.look, b.look) for a, b in combinations(league.clubs.all(), 2))
