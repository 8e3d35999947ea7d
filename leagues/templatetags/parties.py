from django import template

from leagues.models import League
from leagues.parties.signpost import Signpost

register = template.Library()


@register.simple_tag(takes_context=True)
def signpost(context: template.Context, league: League) -> Signpost:
    return Signpost(league, context["request"])
