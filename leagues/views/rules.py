from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from leagues.rules.pyramid import LEVELS
from matches.engine.teams import FORMATIONS
from matches.engine.touchline import CALLS
from matches.engine.weather import WEATHERS, weather_name


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {
        "weathers": {passive: weather_name(passive) for passive in WEATHERS},
        "formations": list(FORMATIONS),
        "calls": CALLS,
        "levels": LEVELS,
    }
    return render(request, "rules/rules.html", context)
