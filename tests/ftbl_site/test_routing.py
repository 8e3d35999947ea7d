from unittest.mock import AsyncMock

import pytest
from asgiref.sync import async_to_sync

from ftbl_site.routing import SameOriginMiddleware, sockets


async def accept(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})


def opens(application, path="/", **headers):
    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    send, receive = AsyncMock(), AsyncMock(return_value={"type": "websocket.connect"})
    scope = {"type": "websocket", "path": path, "headers": pairs}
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
