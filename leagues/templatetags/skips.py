from typing import Any

from django import template

from leagues.models import Club
from leagues.reports.recaps import recap

register = template.Library()


@register.inclusion_tag("careers/recap.html")
def skip_recap(club: Club) -> dict[str, Any]:
    return {"league": club.league, "club": club, "recap": recap(club)}
