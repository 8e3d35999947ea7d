"""The small parts that every page draws the same way."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Protocol

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.urls import reverse
from django.utils.html import format_html

from ftbl_site import clock, crests
from ftbl_site.web.pages import sign_in_address

register = template.Library()
register.filter("ordinal", ordinal)

CREST_PATTERNS = crests.PATTERNS


class Crested(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colours(self) -> Sequence[str]: ...


Badge = Crested | Mapping[str, Any]  # a club, or its name, colours and crest as a match keeps them


def _badge(club: Badge) -> Mapping[str, Any]:
    if isinstance(club, Mapping):
        return club
    return getattr(club, "badge", None) or {"name": club.name, "colours": club.colours}


@register.inclusion_tag("parts/sprites.html")
def sprites() -> dict[str, object]:
    return {"crest_patterns": CREST_PATTERNS, "crest_emblems": crests.EMBLEMS}


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def crest(club: Badge, size: str = "") -> str:
    badge = _badge(club)
    return format_html(
        '<svg class="crest {}" aria-hidden="true" fill="{}" color="{}">'
        '<use href="#crest-{}"/><use href="#emblem-{}"/></svg>',
        size,
        *badge["colours"],
        *(badge.get("crest") or crests.by_name(badge["name"])),
    )


@register.simple_tag
def club_name(club: Badge, person: bool = True) -> str:
    """Its crest, its name, and its person's name unless the club is named after him."""
    badge = _badge(club)
    manager = badge.get("manager", "") if person else ""
    is_needed = manager and not badge["name"].startswith(f"{manager} ")
    return format_html(
        '<span class="club">{}<span class="truncate">{}</span>{}</span>',
        crest(badge),
        badge["name"],
        format_html(' <span class="club-person truncate">{}</span>', manager) if is_needed else "",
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


@register.filter
def signed(figure: float) -> str:
    """To one decimal place. What rounds to nothing has no sign."""
    return f"{figure:+.1f}".replace("-", "\N{MINUS SIGN}") if round(figure, 1) else "0.0"


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.Context) -> str:
    return sign_in_address(context.get("request"))
