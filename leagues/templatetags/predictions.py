"""Predictions, for any page of a league that follows its socket."""

from typing import Any

from django import template

from leagues.models import League
from leagues.predictions.predicting import takes_predictions
from leagues.rules.pools import points_in_words

register = template.Library()
register.filter("takes_predictions", takes_predictions)
register.filter("points", points_in_words)


@register.inclusion_tag("predictions/widget.html")
def predictions(league: League, division: int = 1) -> dict[str, Any]:
    """An empty place. Its script fetches the coupon once the place is in sight."""
    return {"league": league, "division": division}
