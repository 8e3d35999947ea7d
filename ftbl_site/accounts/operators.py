"""Who may use the operator's pages. To anyone else who is signed in, they do not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from ftbl_site.accounts.models import User

View = Callable[..., HttpResponse]

MODERATE = "moderation.moderate"


def is_operator(user: object) -> bool:
    return isinstance(user, User) and user.is_staff


def is_moderator(user: object) -> bool:
    """Reports quote private leagues, so staff need a permission. A superuser has it."""
    return isinstance(user, User) and user.is_staff and user.has_perm(MODERATE)


def only(admits: Callable[[object], bool]) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            if not admits(request.user):
                raise Http404
            return view(request, *args, **kwargs)

        return never_cache(login_required(guarded))

    return guard


for_operators, for_moderators = only(is_operator), only(is_moderator)
