"""Makes the README's recording by playing a real match in Chromium.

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
SECONDS, FRAMES_A_SECOND, SIZE = 12, 20, (1080, 675)
KEEP_CALLING = """setInterval(() => {
  document.querySelector(".stage[data-calling=open] .call[aria-disabled=false]")?.click();
}, 1500)"""


def play_into_round(page: Page, number: int) -> None:
    """Earlier rounds fill the table, and are kept short to save mini-times for this one."""
    page.get_by_role("button", name="Play now").click()
    page.locator("#order").wait_for()
    page.evaluate(KEEP_CALLING)
    for each in range(1, number + 1):
        page.locator(".order-round", has_text=f"Round {each} v").wait_for()
        page.locator(f"label[for=order-{5 if each == number else 1}]").click()
        page.get_by_role("button", name="Ready", pressed=False).click()
        page.locator(".stage[data-calling=open]").wait_for()


def film(page: Page) -> list[tuple[float, bytes]]:
    """The frames that Chromium paints up to a goal's celebration, each with its time."""
    frames: list[tuple[float, bytes]] = []
    session = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        if not frames or time.monotonic() - frames[-1][0] >= 1 / FRAMES_A_SECOND:
            frames.append((time.monotonic(), b64decode(frame["data"])))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"quality": 90, "format": "jpeg", "maxWidth": SIZE[0]})
    page.wait_for_timeout(SECONDS * 1000 / 2)
    page.locator(".celebration").wait_for(state="visible")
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
        page.set_default_timeout(120_000)
        page.goto(site.url)
        play_into_round(page, 2)
        frames = film(page)
    save_film(frames, RECORDING)


if __name__ == "__main__":
    main()
