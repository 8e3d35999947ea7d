"""503: what is said when the server cannot take a request now, and when to try again."""

import random
from functools import cache
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from ftbl_site.web.bearer import is_for_the_api
from ftbl_site.web.pages import from_htmx


class Reason(NamedTuple):
    code: str
    heading: str
    message: str
    seconds: range  # a spread, so that a crowd turned away together does not return together


FULL = Reason(
    "server_full",
    "Full house",
    "This server has as many people as it can hold. Places come free as their seasons end.",
    range(10, 31),
)
DATABASE = Reason(
    "database_unavailable",
    "A break in play",
    "The site cannot reach its records just now. All that was saved before is safe.",
    range(2, 6),
)


def full_house(request: HttpRequest, resend: bool = False) -> HttpResponse:
    """With `resend` the page posts the form again, so its CSRF token must have been checked."""
    return _answer(request, FULL, resend)


def database_unavailable(request: HttpRequest) -> HttpResponse:
    return _answer(request, DATABASE, resend=False)


def _answer(request: HttpRequest, reason: Reason, resend: bool) -> HttpResponse:
    seconds, response = random.choice(reason.seconds), HttpResponse()
    if is_for_the_api(request):
        response = JsonResponse({"detail": reason.message, "code": reason.code})
    elif from_htmx(request):
        response = HttpResponse(reason.message, content_type="text/plain; charset=utf-8")
    elif resend:
        response.content = _page(reason, seconds, "resend", form=list(request.POST.items()))
    else:
        retry = "back" if request.method == "POST" else "reload"
        response.content = _kept_page(reason, seconds, retry)
    response.status_code = 503
    response["Retry-After"] = seconds
    response["Cache-Control"] = "no-store"
    response["X-Frame-Options"] = "DENY"  # most of these answers pass through no middleware
    return response


def _page(reason: Reason, seconds: int, retry: str, **more: Any) -> str:
    context = {"reason": reason, "seconds": seconds, "retry": retry, **more}
    return render_to_string("server/busy.html", context)


_kept_page = cache(_page)
