"""The small parts that every page draws the same way."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Protocol

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse
from django.utils.html import format_html

from ftbl_site import clock
from ftbl_site.web.pages import sign_in_address

register = template.Library()
register.filter("ordinal", ordinal)

# Stripes, hoops, halves, a sash, a chevron and a cross, over a 32 by 36 shield.
CREST_PATTERNS = (
    "M8 0h5v36H8zM19 0h5v36h-5z",
    "M0 10h32v5H0zM0 20h32v5H0z",
    "M16 0h16v36H16z",
    "M26 0l8 6L6 36l-8-6z",
    "M0 8l16 10L32 8v8L16 26 0 16z",
    "M13 0h6v12h13v6H19v18h-6V18H0v-6h13z",
)


class Crested(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colours(self) -> Sequence[str]: ...


Badge = Crested | Mapping[str, Any]  # a club, or its name and colours as a match keeps them


def _badge(club: Badge) -> Mapping[str, Any]:
    return club if isinstance(club, Mapping) else {"name": club.name, "colours": club.colours}


@register.inclusion_tag("parts/sprites.html")
def sprites() -> dict[str, object]:
    return {"crest_patterns": CREST_PATTERNS}


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def crest(club: Badge, size: str = "") -> str:
    badge = _badge(club)
    return format_html(
        '<svg class="crest {}" aria-hidden="true">'
        '<use href="#crest-{}" fill="{}" color="{}"/></svg>',
        size,
        len(badge["name"]) % len(CREST_PATTERNS),
        *badge["colours"],
    )


@register.simple_tag
def club_name(club: Badge) -> str:
    return format_html(
        '<span class="club">{}<span class="truncate">{}</span></span>',
        crest(club),
        _badge(club)["name"],
    )


@register.inclusion_tag("parts/chances.html")
def chances(win: float, draw: float = 0) -> dict[str, int]:
    """A bar of whole percentages that add up to 100."""
    won, unbeaten = round(100 * win), round(100 * (win + draw))
    return {"win": won, "draw": unbeaten - won, "loss": 100 - unbeaten}


@register.simple_tag
def local_time(moment: datetime) -> str:
    """The browser rewrites it in the viewer's zone."""
    text = moment.astimezone(UTC).strftime("%a %d %b, %H:%M UTC")
    return format_html('<time datetime="{}" data-local>{}</time>', moment.isoformat(), text)


@register.simple_tag
def countdown(moment: datetime) -> str:
    return format_html('<time datetime="{}" data-countdown></time>', moment.isoformat())


@register.simple_tag
def server_time() -> str:
    return clock.now().isoformat()


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, label: str, route: str, *args: object) -> str:
    path = reverse(route, args=args)
    if path == (context.get("current_path") or getattr(context.get("request"), "path", None)):
        return format_html('<a href="{}" aria-current="page">{}</a>', path, label)
    return format_html('<a href="{}">{}</a>', path, label)


@register.filter
def percent(chance: float) -> str:
    return f"{chance:.1%}" if 0 < chance < 0.01 else f"{chance:.0%}"


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.Context) -> str:
    return sign_in_address(context.get("request"))
