"""Drawing a player's face from the parts in one cached file."""

from typing import Protocol

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from leagues.models import Club
from leagues.rules.faces import Face, face_of
from matches.engine.teams import Position

register = template.Library()

NO_KIT = ("#51605a", "#9bacbb")


class HasFace(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def age(self) -> int: ...
    @property
    def position(self) -> str: ...


@register.simple_tag
def face(player: HasFace, club: Club | None = None, size: str = "") -> str:
    """In the club's kit. It is decoration, so his name must stand beside it."""
    look, sheet = face_of(player.name, player.age), static("img/faces.svg")
    shirt, trim = club.colours if club else NO_KIT
    if player.position == Position.GOALKEEPER:
        shirt, trim = trim, shirt
    # A part's fill is the hair's colour, and its `currentColor` is the skin's.
    return format_html(
        '<svg class="face {}" viewBox="0 0 64 64" aria-hidden="true" fill="{}" color="{}">'
        '<use href="{}#kit" fill="{}" color="{}"/>{}</svg>',
        size,
        look.hair_colour,
        look.skin,
        sheet,
        shirt,
        trim,
        format_html_join("", '<use href="{}#{}"/>', ((sheet, part) for part in parts(look))),
    )


def parts(look: Face) -> list[str]:
    """From the back to the front."""
    follows_the_jaw = look.beard in ("stubble", "full")
    layers = (
        f"head-{look.head}",
        look.lined and "lines",
        f"{look.beard}-{look.head}" if follows_the_jaw else look.beard,
        f"eyes-{look.eyes}",
        f"brows-{look.brows}",
        f"nose-{look.nose}",
        f"mouth-{look.mouth}",
        look.hair,
    )
    return [layer for layer in layers if layer]
