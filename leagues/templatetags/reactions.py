"""Reactions, for any page of a league that follows its Game Field's socket."""

from typing import Any

from django import template

from leagues.models import League
from matches.reactions import REACTIONS

register = template.Library()


@register.inclusion_tag("reactions/buttons.html")
def reaction_buttons(league: League) -> dict[str, Any]:
    return {"league": league, "reactions": REACTIONS}
