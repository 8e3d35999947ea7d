"""Does a tab left on the exhibition grow?

    python -m benchmarks.live.tab [--matches 100] [--path /watch/]

Chromium watches the real site, whose clock runs fast. After every tenth match the garbage is
collected and the tab is weighed. The first ten are a warm-up, in which code is still compiled.
"""

import argparse
import sys
from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from playwright.sync_api import Page, sync_playwright

from tests.support import chromium
from tests.support.serving import Serving

EVERY = 10
HURRIED = "benchmarks.servers.hurried.now"

COUNT_MATCHES = """
  window.watched = 0;
  let last;
  new MutationObserver(() => {
    const { match, status } = document.querySelector(".stage")?.dataset ?? {};
    if (status === "live" && match !== last) [last, window.watched] = [match, window.watched + 1];
  }).observe(document, { subtree: true, attributeFilter: ["data-revealed"] });
"""


class Weight(NamedTuple):
    heap_kb: int
    nodes: int
    listeners: int


# The page differs with the moment (the round, the length of the commentary), by less than this.
NOISE = Weight(heap_kb=500, nodes=1000, listeners=20)


def weights(page: Page, matches: int) -> Iterator[tuple[int, Weight]]:
    browser = page.context.new_cdp_session(page)
    browser.send("Performance.enable")
    for watched in range(EVERY, matches + 1, EVERY):
        page.wait_for_function("(count) => watched >= count", arg=watched, timeout=300_000)
        for _ in range(2):  # The second pass frees the nodes that the first let go of.
            browser.send("HeapProfiler.collectGarbage")
        read = {
            each["name"]: int(each["value"])
            for each in browser.send("Performance.getMetrics")["metrics"]
        }
        heap_kb = read["JSHeapUsedSize"] // 1000
        yield watched, Weight(heap_kb, read["Nodes"], read["JSEventListeners"])


def watch(path: str, matches: int) -> list[Weight]:
    log, seen = settings.FTBL_DATA_DIR / "log", []
    with (
        Serving(log, FTBL_EXHIBITIONS="true", FTBL_CLOCK=HURRIED) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium.path(), args=chromium.QUIET)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.add_init_script(COUNT_MATCHES)
        page.goto(site.url + path)
        print("matches  heap KB    nodes  listeners")
        for watched, weight in weights(page, matches):
            print("{:7} {:8} {:8} {:10}".format(watched, *weight), flush=True)
            seen.append(weight)
    return seen


def main() -> int:
    parser = argparse.ArgumentParser(description="Weigh a tab that is left on the exhibition.")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--path", default="/watch/")
    options = parser.parse_args()
    if options.matches < 2 * EVERY:
        parser.error(f"--matches must be at least {2 * EVERY}")
    first, *_, last = watch(options.path, options.matches)
    growth = Weight(*(after - before for before, after in zip(first, last, strict=True)))
    grew = any(change > noise for change, noise in zip(growth, NOISE, strict=True))
    print(f"{'The tab grew' if grew else 'No growth beyond the noise'}: {growth}")
    return int(grew)


if __name__ == "__main__":
    sys.exit(main())
