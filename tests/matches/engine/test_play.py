import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import pytest

from matches.engine.play import play
from matches.engine.setups import from_json, to_json
from matches.engine.tunables import PitchTunables
from tests.support.documents import SAVED_TOUCHLINE, touchline_documents
from tests.support.setups import pitch_setup, ragged_setup, seed, wheel_setup

ROOT = Path(__file__).parents[3]
# Never regenerate these: they stand for the matches that people have already played.
PINNED = Path(__file__).with_name("pinned_matches.jsonl")
REPLAY = """
import json, sys
from matches.engine.play import play
from matches.engine.setups import from_json
stored = map(json.loads, sys.stdin)
print(json.dumps([play(bytes.fromhex(each["seed"]), from_json(each["setup"])) for each in stored]))
"""
PLAN_AGAIN = """
import json, sys
from matches.engine.setups import from_json
from matches.engine.touchline.plans import from_recipes
recipes = {"home": [0, None, None, None], "away": [0.45, "press", "keep", "keep"]}
saved = map(json.loads, sys.stdin)
print(json.dumps([from_recipes(from_json(each["setup"]), recipes, 1) for each in saved]))
"""


def pinned_matches():
    return [json.loads(line) for line in PINNED.read_text().splitlines()]


def replayed_by(python, hash_seed, script=REPLAY, matches=PINNED):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    command = [python, "-B", "-c", script]
    return json.loads(
        subprocess.check_output(command, input=matches.read_bytes(), cwd=ROOT, env=environment)
    )


def another_python(monkeypatch):
    for minor in {11, 12, 13, 14} - {sys.version_info.minor}:
        monkeypatch.setenv("PYENV_VERSION", f"3.{minor}")  # or pyenv's shims refuse to run
        python = shutil.which(f"python3.{minor}")
        if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    return None


@pytest.mark.parametrize("hash_seed", ["1", "4816"])
def test_pinned_matches_replay_the_same_under_any_hash_seed(hash_seed):
    assert replayed_by(sys.executable, hash_seed) == [each["events"] for each in pinned_matches()]


def test_pinned_matches_replay_the_same_on_another_python(monkeypatch):
    python = another_python(monkeypatch) or pytest.skip("no second Python (3.11+) is on PATH")
    assert replayed_by(python, "2") == [each["events"] for each in pinned_matches()]


def test_stored_recipes_give_the_plans_that_were_sealed():
    sealed = [each["plans"] for each in touchline_documents()]
    assert replayed_by(sys.executable, "1", PLAN_AGAIN, SAVED_TOUCHLINE) == sealed


def test_stored_recipes_give_the_same_plans_on_another_python(monkeypatch):
    python = another_python(monkeypatch) or pytest.skip("no second Python (3.11+) is on PATH")
    sealed = [each["plans"] for each in touchline_documents()]
    assert replayed_by(python, "2", PLAN_AGAIN, SAVED_TOUCHLINE) == sealed


def test_a_stored_match_is_played_with_its_own_tunables_not_todays():
    stored = to_json(pitch_setup(tunables=PitchTunables(defence_bar=3000, half_ms=1000)))
    events = play(seed(1), from_json(stored))

    assert events[-1]["offset"] == 6500
    assert {step["bar"] for each in events for step in each.get("steps", [])[1:2]} <= {3, 4}


def test_events_are_numbered_timed_and_scored_in_order():
    for number in range(60):
        events = play(seed(number), ragged_setup(number))
        scorers = [each["goal"]["side"] for each in events if each["goal"]]

        assert [each["seq"] for each in events] == list(range(1, len(events) + 1))
        assert (events[0]["type"], events[-1]["type"]) == ("kick_off", "full_time")
        starts = accumulate((each["duration"] for each in events[:-1]), initial=0)
        assert [each["offset"] for each in events] == list(starts)
        assert events[-1]["score"] == {side: scorers.count(side) for side in ("home", "away")}


@pytest.mark.parametrize("setup", [wheel_setup(), pitch_setup()], ids=["wheel", "pitch"])
def test_the_seed_and_each_managers_word_change_the_match(setup):
    events = play(seed(1), setup)

    assert play(seed(1), setup) == events
    assert play(seed(2), setup) != events
    assert play(seed(1), replace(setup, home_word="a")) != events
    assert play(seed(1), replace(setup, away_word="a")) != events
