"""Who is playing, and so goes first and is let in when the server is full.

It is judged from the request alone, since turning somebody away must cost no query. Anyone can
claim to be playing: this keeps order in a crowd, and the rate limits deal with abuse.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.deprecation import MiddlewareMixin

from ftbl_site.server import busy
from ftbl_site.web.bearer import token_of
from ftbl_site.web.pages import from_htmx

PASS_COOKIE = "playing"
PASS_SECONDS = 30 * 60
READING = ("GET", "HEAD")
_FULL = "ftbl.full"

View = TypeVar("View", bound=Callable[..., Any])


def is_playing(request: HttpRequest) -> bool:
    """Signed in, and either on a page that is already open or lately seen to do something.

    A program keeps no cookies, so it is playing unless it is asking to be let in.
    """
    if token_of(request):
        return not _is_marked(request, "is_entrance")
    return _has_session(request) and (from_htmx(request) or PASS_COOKIE in request.COOKIES)


def urgent(view: View) -> View:
    """For a quick view whose write has a deadline seconds away. It queues behind no page."""
    view.is_urgent = True  # type: ignore[attr-defined]
    return view


def is_urgent(request: HttpRequest) -> bool:
    is_somebody = _has_session(request) or bool(token_of(request))
    return is_somebody and _is_marked(request, "is_urgent")


def is_stranger_browsing(request: HttpRequest) -> bool:
    return request.method in READING and not _has_session(request)


def close_entrances(request: HttpRequest) -> None:
    request.META[_FULL] = True


def entrance(view: View) -> View:
    """For a view whose POST makes a player of somebody. A full server has him wait."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.method == "POST" and _FULL in request.META:
            return busy.full_house(request, resend=True)
        return view(request, *args, **kwargs)

    guarded.is_entrance = True  # type: ignore[attr-defined]
    return guarded  # type: ignore[return-value]


class PassMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        did_something = request.method not in READING and response.status_code < 400
        if did_something and not token_of(request) and request.user.is_authenticated:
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


def _is_marked(request: HttpRequest, mark: str) -> bool:
    """Whether it writes to a view with this mark."""
    try:
        return request.method in ("POST", "PUT") and hasattr(resolve(request.path_info).func, mark)
    except Resolver404:
        return False
