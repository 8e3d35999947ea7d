"""The picture that a chat app shows under a link, in the site's floodlit colours."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from PIL import Image, ImageDraw, ImageFont

from ftbl_site.web import limits
from ftbl_site.web.addresses import client_address

WIDTH, HEIGHT = 1200, 630
NIGHT, PANEL, TEXT, MUTED, ACCENT = "#080d12", "#16212c", "#eef3f6", "#9bacbb", "#c4f04d"
FONT = Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"
KEPT_SECONDS = 3600

_FINE = 2  # It is drawn this many times too large and then shrunk, which smooths its edges.
_SECTORS = ("#1b2632", "#3a1620", "#12301f", "#14264a")
_SHIRT = (
    *((-18, -45), (0, -35), (18, -45), (55, -27), (44, -2), (30, -8)),
    *((30, 48), (-30, 48), (-30, -8), (-44, -2), (-55, -27)),
)
_SLEEVE = (30, -39), (55, -27), (44, -2), (30, -8)


class Card:
    def __init__(self, heading: str) -> None:
        self._image = Image.new("RGB", (WIDTH * _FINE, HEIGHT * _FINE), NIGHT)
        self._pen = ImageDraw.Draw(self._image)
        for sector in range(36):
            colour = "#4d4116" if sector == 27 else _SECTORS[sector % len(_SECTORS)]
            self._pen.arc(_fine(-100, 555, 1300, 1955), sector * 10, sector * 10 + 9.7, colour, 160)
        self.write("FTBL", 60, 62, 44, ACCENT, "lm")
        self.write(heading, WIDTH - 60, 62, 28, MUTED, "rm", room=880)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: str = TEXT,
        anchor: str = "mm",
        room: float = WIDTH,
    ) -> None:
        """Text that is too long is made smaller. Letters that the font lacks are left out."""
        text = " ".join("".join(filter(_has_glyph, text)).split())
        fitting = min(1, room / max(_font(size).getlength(text), 1))
        font = _font(max(int(size * _FINE * fitting), 1))
        self._pen.text((x * _FINE, y * _FINE), text, colour, font, anchor)

    def shirt(self, colours: Sequence[str], x: float, y: float, size: float) -> None:
        def placed(points: Sequence[tuple[int, int]], side: int = 1) -> list[float]:
            scale = size / 100
            return _fine(
                *(at for dx, dy in points for at in (x + side * dx * scale, y + dy * scale))
            )

        self._pen.polygon(placed(_SHIRT), colours[0])
        for side in -1, 1:
            self._pen.polygon(placed(_SLEEVE, side), colours[1])
        self._pen.line(placed((*_SHIRT, *_SHIRT[:2])), MUTED, 2 * _FINE, "curve")

    def panel(self, left: float, top: float, right: float, bottom: float) -> None:
        self._pen.rounded_rectangle(_fine(left, top, right, bottom), 18 * _FINE, PANEL)

    def png(self) -> bytes:
        picture = BytesIO()
        self._image.reduce(_FINE).save(picture, "PNG", compress_level=3)
        return picture.getvalue()


def card_response(request: HttpRequest, draw: Callable[[], Card]) -> HttpResponse:
    """Drawing costs as much as many pages, so it has a limit of its own."""
    limits.spend("cards", client_address(request))
    lasting = {"Cache-Control": f"public, max-age={KEPT_SECONDS}"}
    return HttpResponse(draw().png(), content_type="image/png", headers=lasting)


def _fine(*lengths: float) -> list[float]:
    return [each * _FINE for each in lengths]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, size)


def _has_glyph(letter: str) -> bool:
    drawn, box = (bytes(_font(12).getmask(each)) for each in (letter, "\uffff"))
    return drawn != box
