"""Makes the README's screenshot and recording by playing a real match in Chromium.

python -m scripts.record [--chromium PATH]
"""

import argparse
import io
import os
import shutil
import socket
import subprocess
import sys
import time
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from PIL import Image
from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "img"
SECONDS, FRAMES_A_SECOND, SIZE = 16, 15, (1080, 675)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def fresh_site() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with TemporaryDirectory() as folder:
        command = [sys.executable, str(ROOT / "manage.py"), "serve", "--port", str(port)]
        own_data = {"FTBL_DATA_DIR": folder, "DATABASE_URL": "", "REDIS_URL": ""}
        with subprocess.Popen(command, env=os.environ | own_data) as server:
            try:
                url = f"http://127.0.0.1:{port}"
                with httpx.Client(transport=httpx.HTTPTransport(retries=8)) as client:
                    client.get(f"{url}/healthz", timeout=30)
                yield url
            finally:
                server.terminate()


def play_into_round(page: Page, number: int) -> None:
    """Earlier rounds fill the table, and are kept short to save mini-times for this one."""
    page.get_by_role("button", name="Play now").click()
    for each in range(1, number + 1):
        page.locator(f"label[for=order-{5 if each == number else 1}]").click()
        page.get_by_role("button", name="Ready", pressed=False).click()
        page.locator(".status", has_text=f"Round {each} In play").wait_for()
        page.wait_for_timeout(1000)  # for the next round's orders to replace these


def film(page: Page) -> list[tuple[float, bytes]]:
    """Each frame that Chromium paints, with its time."""
    frames: list[tuple[float, bytes]] = []
    session = page.context.new_cdp_session(page)

    def keep(frame: dict[str, Any]) -> None:
        if not frames or time.monotonic() - frames[-1][0] >= 1 / FRAMES_A_SECOND:
            frames.append((time.monotonic(), b64decode(frame["data"])))
        session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"quality": 90, "format": "jpeg", "maxWidth": SIZE[0]})
    page.wait_for_timeout(SECONDS * 1000)
    session.send("Page.stopScreencast")
    return frames


def save_film(frames: list[tuple[float, bytes]], path: Path) -> None:
    first, *rest = (Image.open(io.BytesIO(data)).resize(SIZE) for _, data in frames[:-1])
    durations = [round(1000 * (then - now)) for (now, _), (then, _) in pairwise(frames)]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, quality=70)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    chromium = parser.parse_args().chromium
    IMAGES.mkdir(exist_ok=True)
    with fresh_site() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_page(viewport={"width": 1440, "height": 900}, color_scheme="dark")
        page.set_default_timeout(120_000)
        page.goto(url)
        play_into_round(page, 3)
        frames = film(page)
        page.locator(".celebration").wait_for(state="hidden")
        page.screenshot(path=IMAGES / "game-field.png")
    save_film(frames, IMAGES / "game-field.webp")


if __name__ == "__main__":
    main()
