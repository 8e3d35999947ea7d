"""The board and the jobs on offer, for pages other than the Office."""

from django import template

from leagues.careers import offers
from leagues.careers.opinions import opinion
from leagues.models import JobOffer
from leagues.rules import boardroom, confidence

register = template.Library()
register.simple_tag(opinion, name="board_of")
register.simple_tag(offers.open_to, name="job_offers")


@register.simple_tag
def warning_line() -> int:
    return confidence.WARNING_LINE


@register.simple_tag(takes_context=True)
def likely_target(context: template.Context, offer: JobOffer) -> str:
    sizes, division = context["league"].season.sizes, offer.club.division
    target = boardroom.target_place(sizes, division, offer.seeding)
    return boardroom.target_words(sizes, division, target)
