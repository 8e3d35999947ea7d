"""Who is playing, and so goes first and is let in when the server is full.

It is judged from the request alone, since turning somebody away must cost no query. Anyone can
claim to be playing: this keeps order in a crowd, and the rate limits deal with abuse.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.deprecation import MiddlewareMixin

from ftbl_site.server import busy
from ftbl_site.web.pages import from_htmx

PASS_COOKIE = "playing"
PASS_SECONDS = 30 * 60
READING = ("GET", "HEAD")
_FULL = "ftbl.full"

View = Callable[..., HttpResponse]


def is_playing(request: HttpRequest) -> bool:
    """Signed in, and either on a page that is already open or lately seen to do something."""
    return _has_session(request) and (from_htmx(request) or PASS_COOKIE in request.COOKIES)


def urgent(view: View) -> View:
    """For a quick view whose POST has a deadline seconds away. It queues behind no page."""
    view.is_urgent = True  # type: ignore[attr-defined]
    return view


def is_urgent(request: HttpRequest) -> bool:
    if request.method != "POST" or not _has_session(request):
        return False
    try:
        return hasattr(resolve(request.path_info).func, "is_urgent")
    except Resolver404:
        return False


def is_stranger_browsing(request: HttpRequest) -> bool:
    return request.method in READING and not _has_session(request)


def close_entrances(request: HttpRequest) -> None:
    request.META[_FULL] = True


def entrance(view: View) -> View:
    """For a view whose POST makes a player of somebody. A full server has him wait."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST" and _FULL in request.META:
            return busy.full_house(request, resend=True)
        return view(request, *args, **kwargs)

    return guarded


class PassMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        did_something = request.method not in READING and response.status_code < 400
        if did_something and request.user.is_authenticated:
            response.set_cookie(
                PASS_COOKIE,
                "1",
                max_age=PASS_SECONDS,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def _has_session(request: HttpRequest) -> bool:
    return settings.SESSION_COOKIE_NAME in request.COOKIES
