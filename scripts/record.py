"""Makes the README's recording by playing Play now in Chromium until a won call brings a goal.

python -m scripts.record
"""

import io
import time
from base64 import b64decode
from itertools import pairwise
from pathlib import Path
from typing import Any

from django.conf import settings
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.support import ROOT, chromium
from tests.support.serving import Serving

RECORDING = ROOT / "docs" / "img" / "game-field.webp"
SECONDS, FRAMES_A_SECOND, SIZE = 10, 20, (1080, 675)
# It notes on the page when a goal comes straight after a call that it has won.
KEEP_PLAYING = """{
  const find = (selector) => document.querySelector(selector);
  setInterval(() => {
    const calls = document.querySelectorAll("[data-calling=open] .call[aria-disabled=false]");
    if (!find(".call[aria-pressed=true]")) calls[Math.floor(Math.random() * calls.length)]?.click();
    find("#order button[aria-pressed=false]")?.click();
    find("form[action$='play-again/'] button")?.click();
  }, 1500);
  new MutationObserver(() => {
    const { result } = find(".showdown").dataset;
    const { hidden, dataset } = find(".celebration");
    const scored = find(".showdown-card[data-fate=won]:not([data-call=keep])");
    if (!hidden && result === "won" && scored && dataset.side === scored.dataset.side)
      document.body.dataset.filmed = "";
  }).observe(find(".celebration"), { attributeFilter: ["hidden"] });
}"""


def start_playing(page: Page) -> None:
    """The first round is left out, since its table is empty."""
    page.get_by_role("button", name="Play now").click()
    page.locator("#order").wait_for()
    page.evaluate(KEEP_PLAYING)
    page.locator(".order-round", has_text="Round 2 v").wait_for(state="attached")
    page.locator(".review").wait_for()
    page.evaluate("delete document.body.dataset.filmed")


def film(page: Page) -> list[tuple[float, bytes]]:
    """The last frames painted before that goal has been celebrated, each with its time."""
    frames: list[tuple[float, bytes]] = []
    session = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        del frames[: -SECONDS * FRAMES_A_SECOND]
        if not frames or time.monotonic() - frames[-1][0] >= 1 / FRAMES_A_SECOND:
            frames.append((time.monotonic(), b64decode(frame["data"])))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"quality": 90, "format": "jpeg", "maxWidth": SIZE[0]})
    page.locator("body[data-filmed]").wait_for()
    page.locator(".celebration").wait_for(state="hidden")
    page.wait_for_timeout(500)
    session.send("Page.stopScreencast")
    return [frame for frame in frames if frame[0] > frames[-1][0] - SECONDS]


def save_film(frames: list[tuple[float, bytes]], path: Path) -> None:
    first, *rest = (Image.open(io.BytesIO(data)).resize(SIZE) for _, data in frames[:-1])
    durations = [round(1000 * (then - now)) for (now, _), (then, _) in pairwise(frames)]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, quality=60)


def main() -> None:
    with Serving(settings.FTBL_DATA_DIR / "log") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.path(), args=chromium.QUIET)
        page = browser.new_page(viewport={"width": 1440, "height": 900}, color_scheme="dark")
        page.set_default_timeout(600_000)
        page.goto(site.url)
        start_playing(page)
        frames = film(page)
    save_film(frames, RECORDING)


if __name__ == "__main__":
    main()
