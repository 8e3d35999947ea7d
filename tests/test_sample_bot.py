"""The manual's bot. tests/browser/test_programs.py runs it against a real server."""

from runpy import run_path
from statistics import fmean, stdev

import pytest

from matches.engine.touchline import CALLS, HABITS, habit_share, plans
from matches.engine.touchline.calls import STANDINGS
from tests.support import ROOT, touchline

BOT = ROOT / "examples/bot.py"
MATCHES = 300


def test_the_manual_shows_the_whole_bot_in_under_60_lines():
    assert f"```python\n{BOT.read_text()}```" in (ROOT / "docs/api.md").read_text()
    assert len(BOT.read_text().splitlines()) < 60


def test_without_a_token_it_says_what_to_set(monkeypatch):
    monkeypatch.setenv("FTBL_TOKEN", "")
    with pytest.raises(SystemExit, match="Set FTBL_TOKEN"):
        run_path(BOT, run_name="__main__")


def test_it_beats_level_1_robots_of_equal_strength():
    choose, setup = run_path(BOT)["choose"], touchline.wheel()
    unseen = {standing: dict.fromkeys(CALLS, 0) for standing in STANDINGS}
    margins = []
    for name, habit in HABITS.items():
        # The robot is at home, so the ground's edge is against the bot.
        first = touchline.sealed(setup, home=plans.habitual(setup, "home", name, habit_share(1)))
        for _ in range(MATCHES // len(HABITS)):
            played = touchline.sealed(setup, len(margins), **first.plans)
            for spell in range(1, 7):
                opening = played.shown_when_calls_open(spell)[-1]
                if call := choose(opening, "away", {"habit": habit.favourites, "calls": unseen}):
                    played = played.deciding("away", spell, call=call)
            margins.append({"away": 1, "home": -1, None: 0}[played.events[-1]["winner"]])
    assert fmean(margins) > 3 * stdev(margins) / MATCHES**0.5
