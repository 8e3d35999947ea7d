"""Daphne as `serve` runs it, with no proxy in front to turn away what is too large."""

from collections.abc import Callable
from functools import partial
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from twisted.web.http import HTTPChannel

from ftbl_site.asgi import application

BACKLOG = 2048  # a whole audience reconnects at once after a restart
LARGEST_FRAME = 4096  # browsers only listen
LARGEST_MESSAGE = 8 * 2**20  # Daphne holds what we send to this too
LARGEST_BODY = 10_000_000
LINGER_SECONDS = 5
HANDSHAKE_SECONDS = 20  # a socket that was dropped sooner would only come back and queue again

_REASON = b"That is over %d MB, the most that the site accepts in one go." % (LARGEST_BODY // 10**6)
TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    b"Content-Length: %d\r\n\r\n%b" % (len(_REASON), _REASON)
)


def run(host: str, port: int, when_ready: Callable[[], None]) -> bool:
    """Serve until told to stop. False if it could not listen."""

    def ready() -> None:
        server.http_factory.protocol = BoundedChannel  # Daphne makes its factory as it starts
        server.http_factory.log = lambda request: None  # Twisted words a line that nobody keeps
        when_ready()

    (endpoint,) = build_endpoint_description_strings(host, port)
    server = Server(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        websocket_connect_timeout=HANDSHAKE_SECONDS,
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_max_frame_size=LARGEST_FRAME,
        ready_callable=ready,
    )
    server.run()
    return not server.abort_start


class BoundedChannel(HTTPChannel):
    """One connection. Daphne takes in a whole body before Django hears of the request."""

    requestFactory: Any
    transport: Any
    callLater: Any
    _taken = 0
    _refused = False

    def connectionMade(self) -> None:
        super().connectionMade()  # type: ignore[no-untyped-call]
        # Twisted would also parse each form for nobody, on the loop that the sockets share.
        self.requestFactory = partial(self.requestFactory, parsePOSTFormSubmission=False)

    def allHeadersReceived(self) -> None:
        self._taken = 0
        if (self.length or 0) > LARGEST_BODY:
            self._refuse()
        else:
            super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        self._taken += len(data)
        if self._taken > LARGEST_BODY and not self._refused:
            self._refuse()
        if not self._refused:
            super().rawDataReceived(data)

    def _refuse(self) -> None:
        self._refused = True
        self.transport.write(TOO_LARGE)
        # Most clients read only once they have sent it all, and hanging up would lose the answer.
        self.callLater(LINGER_SECONDS, self.transport.abortConnection)
