"""For a match's own page, whose view knows nothing of leagues."""

from django import template

from leagues.field import briefings

register = template.Library()
register.filter("briefing_for", briefings.of_match)
