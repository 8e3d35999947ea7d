"""The board and the jobs on offer, for pages other than the Office."""

from django import template

from leagues.careers import offers
from leagues.careers.opinions import opinion
from leagues.models import Club, JobOffer
from leagues.rules import boardroom, confidence
from leagues.rules.facilities import PLANS

register = template.Library()
register.simple_tag(opinion, name="board_of")
register.simple_tag(offers.open_to, name="job_offers")


@register.simple_tag
def warning_line() -> int:
    return confidence.WARNING_LINE


@register.filter
def facilities(club: Club) -> str:
    """Those that have been built, with their levels."""
    levels = {plans.name: getattr(club, facility) for facility, plans in PLANS.items()}
    return ", ".join(f"{name.lower()} {level}" for name, level in levels.items() if level)


@register.simple_tag(takes_context=True)
def likely_target(context: template.Context, offer: JobOffer) -> str:
    league, division = context["league"], offer.club.division
    sizes = league.season.sizes
    target = boardroom.target_place(sizes, division, offer.seeding, league.play_offs)
    return boardroom.target_words(sizes, division, target, league.play_offs)
