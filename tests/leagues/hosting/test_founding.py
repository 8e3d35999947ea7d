import pytest

from leagues.hosting import founding, joining
from leagues.models import League
from tests.support.leagues import pyramid


def test_a_new_league_waits_in_its_lobby_with_its_owner_at_a_club(host, owner):
    league = host.lobby(owner)
    assert (league.stage, league.due_at) == (League.Stage.LOBBY, None)
    assert league.clubs.filter(manager=owner).count() == 1


def test_a_lobby_grows_as_people_join_and_a_robot_makes_the_number_even(
    host, owner, member, outsider
):
    league = host.lobby(owner, member, outsider, clubs=2)
    assert league.clubs.count() == 3
    founding.start(league)
    assert (league.clubs.count(), league.clubs.filter(manager=None).count()) == (4, 1)


def test_named_clubs_are_never_added_to(host, owner):
    assert host.league(owner, clubs=pyramid(5)).clubs.count() == 5


def test_uneven_clubs_are_dealt_by_lot(host, owner):
    dealt = {host.league(owner).clubs.get(manager=owner).quality for _ in range(8)}
    assert len(dealt) > 2


def test_even_clubs_are_equal(host, owner):
    assert len({club.quality for club in host.league(owner, varied=False).clubs.all()}) == 1


def test_a_league_starts_once(host, owner):
    league = host.league(owner)
    with pytest.raises(founding.AlreadyStarted):
        founding.start(league)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"clubs": 1}, "2 to 24 clubs, not 1"),
        ({"clubs": 25}, "2 to 24 clubs, not 25"),
        ({"clubs": pyramid(2, 2, 2, 2, 2)}, "1 to 4 divisions, not 5"),
        ({"name": " "}, "name needs at least one character"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(host, owner, plan, cause):
    with pytest.raises(founding.BadLeague, match=cause):
        host.lobby(owner, **plan)
    assert not League.objects.exists()


def test_one_person_owns_only_so_many_leagues(host, owner):
    for _ in range(founding.MAX_OWNED):
        host.lobby(owner, clubs=2)
    with pytest.raises(founding.TooManyLeagues):
        host.lobby(owner, clubs=2)


def test_the_first_to_join_an_operators_league_owns_it(host, member):
    league = host.lobby(kind=League.Kind.HOSTED)
    joining.join(league, member)
    assert League.objects.get().owner == member


@pytest.mark.parametrize("name", ["\u200b", "Sunday\x07", "\u202eSunday", "x" * 61])
def test_a_leagues_name_gets_the_clean_up_that_all_names_get(db, name):
    with pytest.raises(founding.BadLeague, match="A league's name"):
        founding.found_league(founding.Plan(name, 4))
