"""The coupon that pages fetch for themselves, and saving a prediction from it."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.web.pages import from_htmx
from leagues.access import visible_league
from leagues.field.board import parse_division
from leagues.forms import cleaned
from leagues.forms.predictions import PredictionForm
from leagues.predictions import predicting
from leagues.predictions.coupons import Coupon
from leagues.views.choices import choose


@require_safe
@never_cache
def coupon(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    division = parse_division(league, request.GET.get("division", "1"))
    if division is None or not predicting.takes_predictions(league):
        raise Http404("There is nothing to predict here.")
    context = {"league": league, "coupon": Coupon(league, division, request.user.pk)}
    return render(request, "predictions/coupon.html", context)


@require_POST
def predict(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    said = cleaned(PredictionForm(request.POST))
    match_id, score = said["match"], (said["home"], said["away"])
    if not request.user.is_authenticated:
        # Checked first, so that a refused prediction makes no guest.
        predicting.open_fixture(league, match_id, None)
    write = partial(predicting.predict, league, ensure_user(request), match_id, score)
    choose(request, league, f"prediction {match_id}", write)
    return HttpResponse(status=204) if from_htmx(request) else redirect(league)
