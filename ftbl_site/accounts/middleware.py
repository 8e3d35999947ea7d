from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from ftbl_site import clock
from ftbl_site.accounts import api_tokens
from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import came_back
from ftbl_site.refusals import Refusal
from ftbl_site.server.presence import presence
from ftbl_site.web.bearer import token_of
from ftbl_site.web.errors import refuse

PRECISION = timedelta(hours=1)

View = TypeVar("View", bound=Callable[..., Any])


def not_a_visit(view: View) -> View:
    """For what a page asks by itself. A forgotten tab must not write to an idle server."""
    view.is_not_a_visit = True  # type: ignore[attr-defined]
    return view


class BadToken(Refusal):
    status = 401
    code = "bad_token"


class TokenMiddleware(MiddlewareMixin):
    """In the API a token says who is asking, in place of any session."""

    def process_request(self, request: HttpRequest) -> None:
        if (secret := token_of(request)) and (token := api_tokens.look_up(secret)):
            request.user, request.api_token = token.user, token  # type: ignore[attr-defined]

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        """A bad one is refused only now, when it has been counted against its address."""
        if token_of(request) is not None and not hasattr(request, "api_token"):
            return refuse(request, BadToken("That token is unknown, revoked or suspended."))
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if hasattr(request, "api_token"):
            add_never_cache_headers(response)
        return response


class LastSeenMiddleware(MiddlewareMixin):
    """Notes a visit once an hour and on each new day, and renews the cookie that a guest needs.

    It also notes a guest on the request, since signing in replaces `request.user`.
    """

    def process_request(self, request: HttpRequest) -> None:
        user = request.user
        if isinstance(user, User):
            presence.note(user.pk)
            if user.is_guest:
                request.arrived_as_guest = user  # type: ignore[attr-defined]

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> None:
        user, now = request.user, clock.now()
        if not isinstance(user, User) or hasattr(view, "is_not_a_visit"):
            return
        is_a_new_day = now.date() > user.last_seen.date()
        if is_a_new_day or now - user.last_seen > PRECISION:
            # Of several requests at once, in any processes, only one finds the row as it was.
            is_first = User.objects.filter(pk=user.pk, last_seen=user.last_seen).update(
                last_seen=now
            )
            user.last_seen = now  # or a view that saves him would undo it
            request.session.modified = True
            if is_first and is_a_new_day:
                came_back.send(User, user=user)
