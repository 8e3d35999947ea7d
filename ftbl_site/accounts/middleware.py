from datetime import timedelta

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from ftbl_site import clock
from ftbl_site.accounts.models import User

PRECISION = timedelta(hours=1)


class LastSeenMiddleware(MiddlewareMixin):
    """Notes a visit at most once an hour, and renews the cookie that a guest depends on.

    It also notes a guest on the request, since signing in replaces `request.user`.
    """

    def process_request(self, request: HttpRequest) -> None:
        user = request.user
        if isinstance(user, User) and user.is_guest:
            request.arrived_as_guest = user  # type: ignore[attr-defined]
        if isinstance(user, User) and clock.now() - user.last_seen > PRECISION:
            User.objects.filter(pk=user.pk).update(last_seen=clock.now())
            request.session.modified = True
