"""What holds for Touchline in both formats."""

import json
from random import Random

import pytest

from matches.engine import registry, touchline
from matches.engine.odds import odds_after, odds_before
from matches.engine.setups import from_json
from matches.engine.teams import Side
from matches.engine.touchline import plans
from matches.engine.touchline.calls import BEATS
from matches.engine.touchline.decisions import NotAllowed
from tests.support.coin_format import COIN, CoinEngine
from tests.support.setups import pitch_setup, wheel_setup
from tests.support.touchline import any_decision, pitch, ragged_match, sealed, wheel

each_format = pytest.mark.parametrize("make", [wheel, pitch])


def beaten_at_once(setup):
    """The away side's Keep ball loses the first spell."""
    return sealed(setup).deciding("home", 1, call="press").deciding("away", 1, call="keep")


def test_a_format_without_a_touchline_engine_does_not_offer_it():
    registry.register(COIN, CoinEngine())
    try:
        assert [registry.offers(each, "touchline") for each in ("pitch", "coin")] == [True, False]
        with pytest.raises(registry.NotRegistered, match="Coin has no rules called 'touchline'"):
            registry.engine_for("coin", rules="touchline")
    finally:
        registry.unregister("coin")


def test_a_standard_setup_is_stored_without_a_word_of_rules():
    assert "rules" not in wheel_setup().to_json() | pitch_setup().to_json()


@each_format
def test_a_setup_without_plans_is_stored_and_has_odds(make):
    read = from_json(json.loads(json.dumps(make().to_json())))
    assert (read, read.rules, read.seals) == (make(), "touchline", None)
    assert sum(odds_before(read)) == pytest.approx(1)


@pytest.mark.parametrize("number", range(8))
def test_what_has_been_shown_never_depends_on_a_later_decision(number):
    played, random = ragged_match(number), Random(number)
    for spell in range(1, played.events[0]["spells"] + 1):
        earlier = {
            side: {key: each for key, each in said.items() if int(key) < spell}
            for side, said in played.decisions.items()
        }
        other = played._replace(decisions=earlier)
        for side in Side:
            other = other.deciding(side, spell, **any_decision(random, other, side, spell))
        assert other.shown_when_calls_open(spell) == played.shown_when_calls_open(spell)


@each_format
def test_a_plans_call_does_not_depend_on_the_rivals(make):
    played = sealed(make())
    made = {played.deciding("home", 1, call=call).events[2]["calls"]["away"] for call in BEATS}
    assert len(made) == 1


@each_format
def test_a_persons_call_replaces_the_plans(make):
    called = sealed(make()).deciding("away", 1, call="keep").events[2]
    assert (called["calls"]["away"], called["own"]) == ("keep", {"home": False, "away": True})


@each_format
def test_only_a_beaten_call_is_barred_and_only_for_one_spell(make):
    for number in range(10):
        barred = {"home": None, "away": None}
        for event in sealed(make(), number).events:
            if event["type"] == "calls_open":
                assert event["barred"] == barred
            if event["type"] == "calls":
                calls = event["calls"]
                assert all(calls[side] != barred[side] for side in Side)
                barred = {s: calls[s] if BEATS[calls[s.other]] == calls[s] else None for s in Side}


@each_format
@pytest.mark.parametrize(
    ("spell", "call", "code"),
    [
        (2, "press", None),
        (2, "keep", "barred"),
        (2, "dive", "unknown_call"),
        (1, "press", "late"),
        (3, "press", "not_open"),
        (0, "press", "no_such_spell"),
        (7, "press", "no_such_spell"),
    ],
)
def test_why_a_call_is_not_allowed(make, spell, call, code):
    played = beaten_at_once(make())
    shown = played.shown_when_calls_open(2)
    found = touchline.objection(played.setup, shown, "away", spell, {"call": call})
    assert (found and found.code) == code


def test_the_wheel_takes_no_changes():
    played = sealed(wheel())
    found = touchline.objection(played.setup, played.events[:2], "home", 1, {"formation": "4-3-3"})
    assert found.code == "no_changes"


@each_format
def test_a_barred_call_is_never_played(make):
    with pytest.raises(NotAllowed, match="Keep ball was beaten in the last spell"):
        _ = beaten_at_once(make()).deciding("away", 2, call="keep").events


def test_a_match_is_not_played_by_another_plan_than_the_sealed_one():
    played = sealed(wheel())
    other = played.plans | {"away": plans.habitual(played.setup, "away", "presser", 0.45)}
    with pytest.raises(NotAllowed, match="not the one that was sealed"):
        _ = played._replace(plans=other).events


def test_a_seal_cannot_be_matched_without_the_seed():
    first, second = sealed(wheel(), 1), sealed(wheel(), 2)
    assert first.plans == second.plans
    assert first.setup.seals["home"] != second.setup.seals["home"]


def test_the_first_call_may_wait_longer():
    events = sealed(touchline.prepare(wheel_setup(), call_ms=8000, first_call_ms=12_000)).events
    waits = [each["duration"] for each in events if each["type"] == "calls_open"]
    assert waits == [12_000] + [8000] * 5


@each_format
def test_winning_the_calls_raises_the_odds(make):
    played = beaten_at_once(make())
    before, after = (odds_after(played.setup, each) for each in played.events[1:3])
    assert after.home > before.home + 0.03
