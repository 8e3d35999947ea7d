from unittest.mock import AsyncMock

import pytest
from asgiref.sync import async_to_sync
from channels.sessions import CookieMiddleware

from ftbl_site.routing import SameOriginMiddleware, ScreeningMiddleware, sockets


async def accept(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})


def opens(application, path="/", query="", **headers):
    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    send, receive = AsyncMock(), AsyncMock(return_value={"type": "websocket.connect"})
    scope = {"type": "websocket", "path": path, "query_string": query.encode(), "headers": pairs}
    async_to_sync(application)(scope, receive, send)
    return send.call_args.args[0]["type"] == "websocket.accept"


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://ftbl.example:8000", True),
        ("https://trusted.example", True),
        ("http://ftbl.example:9000", False),
        ("http://other.example:8000", False),
        ("http://ftbl.example:8000.other.example", False),
        ("null", False),
    ],
)
def test_only_our_own_pages_may_open_a_socket(settings, origin, allowed):
    settings.CSRF_TRUSTED_ORIGINS = ["https://trusted.example"]
    guarded = SameOriginMiddleware(accept)
    assert opens(guarded, host="ftbl.example:8000", origin=origin) is allowed


def test_a_program_that_sends_no_origin_is_let_in():
    assert opens(SameOriginMiddleware(accept), host="ftbl.example")


def test_the_check_stands_in_front_of_every_route():
    assert isinstance(sockets, SameOriginMiddleware)


def test_an_unknown_socket_is_turned_away_without_an_error():
    assert not opens(sockets, "/ws/nothing/", host="ftbl.example")


def test_a_socket_with_a_huge_query_is_turned_away():
    screened = CookieMiddleware(ScreeningMiddleware(accept))
    assert opens(screened, query="division=2")
    assert not opens(screened, query="a=1&" * 1500)


def test_a_socket_is_not_given_a_broken_cookie():
    inner = AsyncMock(side_effect=accept)
    opens(CookieMiddleware(ScreeningMiddleware(inner)), cookie='sessionid="a\\000b"; other=1')
    assert inner.call_args.args[0]["cookies"] == {"other": "1"}
