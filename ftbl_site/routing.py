"""Every socket route, behind the origin check and the cookies."""

from typing import Any

from channels.middleware import BaseMiddleware
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.urls import re_path

import leagues.routing
import matches.routing
from ftbl_site.web.screening import UNSTORABLE, sound_cookies

LONGEST_ADDRESS = 500  # characters, with the query


async def turn_away(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


class SameOriginMiddleware(BaseMiddleware):
    """Stops another site's page from opening a socket with our visitor's cookie.

    Channels' own validator ignores ports, and passes everything when any host is allowed.
    """

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = dict(scope["headers"])
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        host = headers.get(b"host", b"").decode("latin-1").lower()
        # Only browsers send an origin, and only they carry cookies unasked.
        ours = ["", f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS]
        application: Any = self.inner if origin in ours else turn_away
        return await application(scope, receive, send)


class ScreeningMiddleware(BaseMiddleware):
    """Does for sockets what `web.screening` does for pages."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        address = scope["path"] + scope.get("query_string", b"").decode("latin-1")
        is_sound = len(address) <= LONGEST_ADDRESS and not UNSTORABLE.search(address)
        application: Any = self.inner if is_sound else turn_away
        return await application(
            scope | {"cookies": sound_cookies(scope["cookies"])}, receive, send
        )


urlpatterns: list[Any] = [*matches.routing.urlpatterns, *leagues.routing.urlpatterns]
unknown: Any = re_path("", turn_away)  # type: ignore[arg-type]
sockets = SameOriginMiddleware(
    CookieMiddleware(ScreeningMiddleware(URLRouter([*urlpatterns, unknown])))
)
