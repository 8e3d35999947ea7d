import pytest

from leagues.matchday.orders import open_fixture
from leagues.models import Fixture, League, Order
from tests.support.api import Program


@pytest.fixture
def league(host, owner, member):
    return host.league(owner, member, rules="touchline")


@pytest.fixture
def program(owner):
    return Program(owner)


@pytest.fixture
def fixture(league, owner):
    return open_fixture(owner.clubs.get())


@pytest.fixture
def path(fixture):
    return f"/fixtures/{fixture.pk}/order"


def test_the_order_is_the_one_played(host, league, program, path, fixture, owner):
    program.put(path, {"mini_times": 5, "ready": True, "word": "abc"})
    host.kick_off(league)
    setup, side = Fixture.objects.get(pk=fixture.pk).match.setup, fixture.side_of(owner.clubs.get())
    assert (setup[f"{side}_order"], setup[f"{side}_word"]) == (5, "abc")


def test_a_late_order_is_refused_and_never_kept_for_the_next_match(host, league, program, path):
    host.kick_off(league)
    assert program.refusal("PUT", path, {"mini_times": 5}) == (409, "late")
    assert not Order.objects.filter(mini_times=5).exists()


def test_everyone_ready_brings_the_kick_off_forward(league, program, path, member):
    program.put(path, {"ready": True})
    Program(member).put(f"/fixtures/{open_fixture(member.clubs.get()).pk}/order", {"ready": True})
    assert League.objects.get().due_at < league.due_at


@pytest.mark.parametrize(
    ("order", "refusal"),
    [
        ({"mini_times": 6}, (400, "bad_order")),
        ({"mini_times": 10**30}, (400, "bad_order")),
        ({"word": "no spaces"}, (400, "bad_order")),
        ({"mini_times": True}, (422, "invalid")),
        ({"minitimes": 3}, (422, "invalid")),
    ],
)
def test_a_bad_order_leaves_the_earlier_one(program, path, order, refusal):
    program.put(path, {"mini_times": 2})
    assert program.refusal("PUT", path, order) == refusal
    assert program.get(path)["order"]["mini_times"] == 2


def test_somebody_elses_fixture_is_not_his(league, program, fixture):
    other = Fixture.objects.in_round(league).exclude(pk=fixture.pk).get()
    for method in "GET", "PUT":
        assert program.refusal(method, f"/fixtures/{other.pk}/order", {}) == (403, "not_yours")


def test_a_delayed_order_does_not_undo_a_newer_one(program, path, clock):
    now = int(clock.now().timestamp() * 1000)
    program.ask("PUT", path, {"mini_times": 4}, headers={"FTBL-Chosen-At": f"{now}"})
    delayed = program.ask(
        "PUT", path, {"mini_times": 1}, headers={"FTBL-Chosen-At": f"{now - 500}"}
    )
    assert delayed["mini_times"] == Order.objects.get().mini_times == 4


def test_each_order_that_he_can_afford_has_its_odds(program, path):
    choices = program.get(path)["choices"]
    assert [each["mini_times"] for each in choices] == [1, 2, 3, 4, 5]
    assert all(each["win"] + each["draw"] + each["loss"] == pytest.approx(1) for each in choices)


def test_the_side_he_picks_takes_the_field(host, league, program, fixture, owner):
    path, club = f"/leagues/{league.slug}/line-up", owner.clubs.get()
    chosen = [each["player"] for each in program.put(path, {"formation": "5-4-1"})["eleven"]]
    reserve = club.players.exclude(pk__in=chosen).exclude(position="goalkeeper").first()
    program.put(path, {"formation": "5-4-1", "players": [*chosen[:-1], reserve.pk]})
    host.kick_off(league)
    team = Fixture.objects.get(pk=fixture.pk).match.setup[fixture.side_of(club)]
    assert (team["formation"], reserve.name in str(team)) == ("5-4-1", True)


def test_a_side_of_ten_is_refused(league, program):
    side = {"formation": "4-4-2", "players": list(range(10))}
    assert program.refusal("PUT", f"/leagues/{league.slug}/line-up", side) == (
        400,
        "illegal_lineup",
    )


def test_standing_orders_are_read_as_they_were_set(league, program):
    path = f"/leagues/{league.slug}/standing-orders"
    given = {"mini_times": 2, "plan": {"behind": "press", "level": None, "ahead": "keep"}}
    assert program.put(path, given) == program.get(path) == given
