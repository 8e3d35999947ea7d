"""Parts of a club's story that any of its pages can show. Each reads what it needs itself."""

from random import Random
from typing import Any

from django import template

from leagues.models import Club, Fixture
from leagues.reports.chronicles import Chronicle
from leagues.reports.reviews import Review
from leagues.rules.story.achievements import FEATS, Feat

register = template.Library()

CONFETTI = 54


@register.simple_tag
def chronicle_of(club: Club) -> Chronicle | None:
    """This season's. Parts that are given the same one share its queries."""
    return Chronicle(club, club.league.season) if club.league.season else None


@register.simple_tag
def review_of(club: Club) -> Review | None:
    chronicle = chronicle_of(club)
    return Review(chronicle) if chronicle else None


@register.inclusion_tag("story/front_page.html")
def front_page(chronicle: Chronicle) -> dict[str, Any]:
    articles = chronicle.articles(chronicle.played[-1:]) if chronicle.played else [None]
    return {"article": articles[0], "club": chronicle.club, "league": chronicle.club.league}


@register.inclusion_tag("story/billing.html")
def billing(chronicle: Chronicle, fixture: Fixture) -> dict[str, Any]:
    return {"bills": chronicle.billing(fixture)}


@register.simple_tag
def scattered() -> list[tuple[int, int]]:
    """Where confetti or rain comes to rest, in percent. It is the same on every page."""
    random = Random("confetti")
    return [(100 * piece // CONFETTI, random.randrange(97)) for piece in range(CONFETTI)]


@register.filter
def feat(kind: str) -> Feat:
    return FEATS[kind]
