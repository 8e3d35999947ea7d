"""A saved Touchline match verifies whatever is retuned later, and fails if it is altered."""

from collections import namedtuple

import pytest

from matches.engine.touchline import setups
from matches.engine.verify import disagreements
from tests.matches.engine.test_verify import change_the_defaults, change_the_odds
from tests.support.documents import (
    GONE,
    Change,
    altered,
    touchline_alterations,
    touchline_documents,
    verifies,
)
from tests.support.touchline import ragged_match

WHEEL, PITCH = touchline_documents()
each_document = pytest.mark.parametrize("document", [WHEEL, PITCH], ids=["wheel", "pitch"])


def faults(document, *path, value):
    return disagreements(altered(document, Change(path, value)))


@each_document
def test_a_saved_document_verifies_after_a_retuning_and_a_new_engine(document, monkeypatch):
    change_the_defaults(monkeypatch)
    change_the_odds(monkeypatch)
    for name in ("Pace", "SpellTunables"):
        values = {key: each + 1 for key, each in getattr(setups, name)._field_defaults.items()}
        monkeypatch.setattr(setups, name, namedtuple(name, values, defaults=values.values()))
    assert disagreements(document) == []


def test_matches_with_any_decisions_verify():
    assert [disagreements(ragged_match(number).document()) for number in range(10)] == [[]] * 10


@each_document
def test_a_changed_call_fails(document):
    said = faults(document, "decisions", "home", "1", "call", value="counter")
    assert said[0] == "Event 3 (calls) differs in 'calls'."


@each_document
def test_a_changed_plan_fails_even_where_it_was_never_used(document):
    said = faults(document, "plans", "away", "calls", 0, "0", 6, value=[1, 1, 1])
    assert said == ["The away side's plan is not the one that was sealed."]


@each_document
def test_a_missing_plan_is_not_taken_to_be_sound(document):
    assert faults(document, "plans", "home", value=None) == ["The home side has no sealed plan."]


def test_a_changed_substitution_fails():
    said = faults(PITCH, "decisions", "home", "3", "substitutions", value=[[8, 15]])
    assert "(calls) differs in 'changes'" in said[0]


def test_a_decision_that_was_never_played_fails():
    said = faults(WHEEL, "decisions", "away", "9", value={"call": "press"})
    assert said[0] == "The away side has decisions that were not played."


def is_repeated_at_full_time(change):
    repeated = change.path[2:] in (("plans",), ("decisions",), ("review",))
    return change.path[0] == "events" and repeated and change.value == GONE


@each_document
def test_every_alteration_fails_but_the_loss_of_what_full_time_repeats(document):
    changes = touchline_alterations(document)
    passed = [change for change in changes if verifies(altered(document, change))]
    assert passed == [change for change in changes if is_repeated_at_full_time(change)]
