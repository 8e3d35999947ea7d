"""How much of a lone player's Play now season is his own match or his own choice.

    python -m benchmarks.dead_time [--rules touchline] [--thinks 3]

Chromium plays a season on a real `serve`, in real time, from the press of Play now to the offer of
Play again. Exits 1 under 85%.
"""

import argparse
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support import chromium
from tests.support.serving import Serving

TARGET = 0.85
LOOK_MS = 100
LONGEST_SEASON = 900  # seconds
MATCH, CHOICE, OVER = "his match", "his choice", "over"

WHAT_IS_ON = """() => {
  const shown = (selector) => Boolean(document.querySelector(selector)?.offsetParent);
  const { status, ownSide } = document.querySelector("#game .stage")?.dataset ?? {};
  if (status === "live" && ownSide) return "his match";
  if (shown("#play-again")) return "over";
  if (shown(".order:not(.closed) #ready[aria-pressed=false]")) return "his choice";
  if (status === "live") return "watching others";
  if (status === "finished") return "waiting on a result";
  return status === "upcoming" ? "waiting for kick-off" : "loading";
}"""
IS_ASKED = "() => Boolean(document.querySelector('[data-call-state=asking]'))"


@contextmanager
def site_and_browser() -> Iterator[tuple[Serving, Browser]]:
    with (
        TemporaryDirectory() as folder,
        Serving(Path(folder, "log"), FTBL_DATA_DIR=folder, FTBL_EXHIBITIONS="false") as site,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=chromium.path(), args=chromium.QUIET) as browser,
    ):
        yield site, browser


def play_season(
    page: Page, rules: str, thinks: float, on_look: Callable[[str], None] = lambda _: None
) -> dict[str, float]:
    """Seconds, by what was on the screen. Each choice takes him `thinks` seconds."""
    page.goto("/" if rules == "touchline" else "/leagues/")
    seconds: dict[str, float] = defaultdict(float)
    state = "loading"
    began = looked = since = monotonic()
    page.get_by_role("button", name="Play now" if rules == "touchline" else "Standard").click()
    while state != OVER:
        if looked - began > LONGEST_SEASON:
            raise TimeoutError(f"The season stands still at: {state}.")
        page.wait_for_timeout(LOOK_MS)
        before, state, now = state, page.evaluate(WHAT_IS_ON), monotonic()
        seconds[before] += now - looked
        looked, since = now, since if state == before else now
        on_look(state)
        if state == CHOICE and now - since >= thinks:
            page.keyboard.press("r")
        elif page.evaluate(IS_ASKED):
            page.locator(".call[aria-disabled=false]").nth(random.randrange(2)).click(force=True)
    return seconds


def report(seconds: dict[str, float]) -> float:
    whole = sum(seconds.values())
    for state, spent in sorted(seconds.items(), key=lambda each: -each[1]):
        print(f"{state:22}{spent:6.1f} s {spent / whole:6.1%}")
    share = (seconds[MATCH] + seconds[CHOICE]) / whole
    print(f"His own match or choice: {share:.1%} of {whole:.0f} s")
    return share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=["touchline", "standard"], default="touchline")
    parser.add_argument("--thinks", type=float, default=3, help="seconds before each Ready")
    options = parser.parse_args()
    with site_and_browser() as (site, browser):
        page = browser.new_page(base_url=site.url, reduced_motion="reduce")
        share = report(play_season(page, options.rules, options.thinks))
    sys.exit(share < TARGET)


if __name__ == "__main__":
    main()
