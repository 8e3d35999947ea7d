"""A match saved with release 1 verifies whatever changes later, and fails if it is altered."""

import json
from collections import namedtuple
from dataclasses import replace
from datetime import datetime

import pytest

from matches import reveal
from matches.engine import registry, setups, weather
from matches.engine.formats import Odds
from matches.engine.play import play
from matches.engine.setups import from_json
from matches.engine.verify import PUBLISHED, disagreements
from matches.models import Match
from tests.support.documents import GONE, Change, alterations, altered, released_documents, verifies
from tests.support.matches import live_match

WHEEL, PITCH = released_documents()
each_document = pytest.mark.parametrize("document", [WHEEL, PITCH], ids=["wheel", "pitch"])


def timeline_of(document):
    return [
        {field: value for field, value in event.items() if field not in PUBLISHED}
        for event in document["events"]
    ]


def as_stored(document):
    """The row from which release 1 made the document."""
    same = ("id", "format", "title", "home", "away", "passive", "seed", "engine", "setup")
    return Match(
        **{field: document[field] for field in same},
        timeline=timeline_of(document),
        kicked_off_at=datetime.fromisoformat(document["kick_off"]),
        ends_at=datetime.fromisoformat(document["events"][-1]["at"]),
    )


def retune(monkeypatch, defaults):
    """Stand in for an edit to `tunables.py`. `defaults` maps today's defaults to the new ones."""
    for name in ("WheelTunables", "PitchTunables"):
        today = getattr(setups, name)
        values = defaults(today._field_defaults)
        edited = namedtuple(name, values, defaults=values.values())
        edited.let_a_match_end = getattr(today, "let_a_match_end", None)
        monkeypatch.setattr(setups, name, edited)


def add_a_tunable(monkeypatch):
    retune(monkeypatch, lambda today: today | {"extra_time_ms": 4000})


def change_the_defaults(monkeypatch):
    retune(monkeypatch, lambda today: {name: value + 1 for name, value in today.items()})


def reword_the_weather(monkeypatch):
    monkeypatch.setattr(weather, "_NAMES", [f"New {name}" for name in weather._NAMES])


def change_the_odds(monkeypatch):
    for engines in (game.engines for games in registry._games.values() for game in games.values()):

        class Second(type(engines[1])):
            version = 2

            def odds_after(self, setup, event):
                return Odds(0.25, 0.5, 0.25)

        monkeypatch.setitem(engines, 2, Second())


@pytest.fixture(params=[add_a_tunable, change_the_defaults, reword_the_weather, change_the_odds])
def later_release(request, monkeypatch):
    request.param(monkeypatch)


@each_document
def test_a_stored_match_is_published_exactly_as_release_1_did(document):
    assert reveal.document(as_stored(document)).items() >= document.items()


@each_document
def test_a_saved_document_verifies_in_a_later_release(document, later_release):
    assert disagreements(document) == []


@each_document
def test_a_stored_match_verifies_in_a_later_release(document, later_release):
    assert disagreements(reveal.document(as_stored(document))) == []


@each_document
def test_a_stored_match_replays_in_a_later_release(document, later_release):
    seed, setup = bytes.fromhex(document["seed"]), from_json(document["setup"])
    assert play(seed, setup, version=1) == timeline_of(document)


def test_a_new_match_gets_the_newest_engine(monkeypatch, clock, db):
    change_the_odds(monkeypatch)
    match = live_match()
    clock.advance(600)
    document = reveal.document(match)
    assert (document["engine"], document["events"][0]["odds"]["draw"]) == (2, 0.5)
    assert disagreements(document) == []


def test_a_changed_copy_of_a_stored_setup_is_hashed_afresh():
    assert replace(from_json(WHEEL["setup"]), home_word="new").to_json()["home_word"] == "new"


def is_outside_the_check(change):
    """The id, the title and the colours are not in the setup. The last event repeats the seed."""
    repeated_seed = change.path[0] == "events" and change.path[2:] == ("seed",)
    return (
        change.path[0] in ("id", "title")
        or change.path[1:2] == ("colours",)
        or (repeated_seed and change.value == GONE)
    )


@each_document
def test_every_alteration_fails_but_for_what_the_match_does_not_depend_on(document):
    changes = alterations(document)
    passed = [change for change in changes if verifies(altered(document, change))]
    assert passed == [change for change in changes if is_outside_the_check(change)]


@each_document
def test_emptied_tunables_are_named(document):
    [fault] = disagreements(altered(document, Change(("setup", "tunables"), {})))
    assert fault.startswith("The setup lacks tunables: ")


def test_another_weathers_name_fails():
    assert disagreements(WHEEL | {"weather": "Storm"}) == ["The weather is not the setup's."]


def test_a_document_saved_with_whole_numbers_as_decimals_verifies():
    assert disagreements(json.loads(json.dumps(PITCH), parse_int=float)) == []


def test_engine_1_requires_every_tunable_that_release_1_stored():
    for document in (WHEEL, PITCH):
        engine = registry.engine_for(document["format"], 1)
        assert set(engine.tunables) == set(document["setup"]["tunables"])
