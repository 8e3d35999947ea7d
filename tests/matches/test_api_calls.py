import pytest

from tests.support.api import Program
from tests.support.matches import close_calls, open_calls, touchline_match
from tests.support.spells import GAMES


@pytest.fixture
def match(bot, owner, clock):
    match = touchline_match(bot, owner)
    open_calls(match, clock, 1)
    return match


@pytest.fixture
def path(match):
    return f"/matches/{match.pk}/calls"


@pytest.fixture
def program(bot):
    return Program(bot)


def test_the_last_call_acknowledged_is_the_one_played(match, program, path, clock):
    for call in "press", "counter":
        answer = program.put(f"{path}/1", {"call": call})
    assert answer == {"side": "home", "decisions": {"1": {"call": "counter"}}}
    close_calls(match, clock)
    assert program.get(f"/matches/{match.pk}")["events"][-1]["calls"]["home"] == "counter"


def test_a_rival_learns_nothing_of_it(match, program, path, owner):
    rival = Program(owner)
    before = rival.get(path), rival.get(f"/matches/{match.pk}")
    program.put(f"{path}/1", {"call": "press"})
    assert (rival.get(path), rival.get(f"/matches/{match.pk}")) == before


def test_a_call_is_late_once_its_spell_closes(match, program, path, clock):
    clock.move_to(match.seal_at)
    assert program.refusal("PUT", f"{path}/1", {"call": "press"}) == (409, "late")


def test_a_beaten_call_is_barred(match, program, path, owner, clock):
    program.put(f"{path}/1", {"call": "keep"})
    Program(owner).put(f"{path}/1", {"call": "press"})
    open_calls(match, clock, 2)
    assert program.refusal("PUT", f"{path}/2", {"call": "keep"}) == (409, "barred")


def test_a_watcher_makes_no_calls(path, outsider):
    assert Program(outsider).refusal("PUT", f"{path}/1", {"call": "press"}) == (403, "not_yours")


@pytest.mark.parametrize(
    ("spell", "said", "refusal"),
    [
        (2, {"call": "press"}, (409, "not_open")),
        (0, {"call": "press"}, (409, "no_such_spell")),
        (1, {"call": "shoot"}, (422, "invalid")),
        (1, {}, (400, "bad_input")),
        (1, {"formation": "4-3-3"}, (409, "no_changes")),
    ],
)
def test_a_bad_call_says_why(program, path, spell, said, refusal):
    assert program.refusal("PUT", f"{path}/{spell}", said) == refusal


def test_on_the_pitch_he_can_change_his_side(bot, program, clock):
    match = touchline_match(bot, **GAMES["pitch"])
    open_calls(match, clock, 2)
    changes = {"formation": "4-3-3", "substitutions": [[11, 15]]}
    assert program.put(f"/matches/{match.pk}/calls/2", changes)["decisions"] == {"2": changes}
