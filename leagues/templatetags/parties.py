from django import template

from ftbl_site.accounts.models import User
from leagues.models import League
from leagues.parties.signpost import Signpost
from leagues.reports.people import name_in

register = template.Library()


@register.simple_tag(takes_context=True)
def signpost(context: template.Context, league: League) -> Signpost:
    return Signpost(league, context["request"])


@register.filter
def known_in(user: User | None, league: League) -> str:
    return name_in(league, user)
