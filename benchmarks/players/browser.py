"""As much of a browser as the server can tell: connections, cookies, a cache and a socket.

It speaks HTTP itself, because it shares the machine and a full client costs as much as the server.
"""

import asyncio
import gzip
import json
import re
import time
import zlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode, urljoin

import httptools
from websockets.asyncio.client import connect

from tests.support.processes import HOST

CONNECTIONS = 6
PATIENCE = 60  # seconds

LINKED = re.compile(
    r'<(?:script|img|link rel="(?:stylesheet|icon|manifest)")[^>]*"(/static/[^"]+)"'
)
IMPORTED = re.compile(r'(?:from|import) "(\.[^"]+\.js)"')
MAX_AGE = re.compile(r"max-age=(\d+)")
VALIDATORS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}

_imports: dict[tuple[int, str], list[str]] = {}  # by port and file, read once for all browsers


class Response:
    """Its `on_` methods are called by the parser."""

    def __init__(self, path: str) -> None:
        self.path, self.status, self.body, self.complete = path, 0, b"", False
        self.headers: dict[str, str] = {}
        self.cookies: dict[str, str] = {}

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.decode().lower()] = value.decode()
        if name.lower() == b"set-cookie":
            key, _, content = value.decode().split(";")[0].partition("=")
            self.cookies[key] = content

    def on_body(self, part: bytes) -> None:
        self.body += part

    def on_message_complete(self) -> None:
        self.complete = True

    @property
    def text(self) -> str:
        zipped = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if zipped else self.body).decode()


@dataclass
class Cached:
    fresh_until: float
    conditions: dict[str, str]


class Browser:
    def __init__(self, port: int, address: str) -> None:
        """`address` is what a proxy would report, so that each person has his own limits."""
        self._port, self._address = port, address
        self.cookies: dict[str, str] = {}
        self._cache: dict[str, Cached] = {}
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._slots = asyncio.Semaphore(CONNECTIONS)

    async def request(
        self, path: str, form: Mapping[str, Any] | None = None, headers: Mapping[str, str] = {}
    ) -> Response:
        """A GET, or with a form a POST."""
        headers, body = {"Host": f"{HOST}:{self._port}", **self._headers(), **headers}, ""
        if form is not None:
            body = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"], **form})
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Content-Length"] = str(len(body))
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        message = f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\n{head}\r\n{body}"
        async with self._slots, asyncio.timeout(PATIENCE):
            response = await self._exchange(path, message.encode())
        self.cookies |= response.cookies
        return response

    async def load_files(self, page: str) -> list[Response]:
        """The page's files and their imports, unless they are cached. Gives those that failed."""
        asked: set[str] = set()
        failed = []

        async def load(path: str) -> None:
            if path not in asked:
                asked.add(path)
                if (response := await self._through_cache(path)) and response.status >= 400:
                    failed.append(response)
                await asyncio.gather(*map(load, _imports.get((self._port, path), ())))

        await asyncio.gather(*map(load, LINKED.findall(page)))
        return failed

    async def listen(self, path: str) -> AsyncIterator[dict[str, Any]]:
        socket = await connect(
            f"ws://{HOST}:{self._port}{path}",
            additional_headers=self._headers(),
            max_size=None,
            ping_interval=None,
            proxy=None,
            open_timeout=PATIENCE,
        )
        try:
            async for frame in socket:
                yield _decode(frame)
        finally:
            socket.transport.abort()

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    def _headers(self) -> dict[str, str]:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Accept-Encoding": "gzip", "X-Forwarded-For": self._address, "Cookie": cookies}

    async def _through_cache(self, path: str) -> Response | None:
        cached = self._cache.get(path, Cached(0, {}))
        if cached.fresh_until > time.time():
            return None
        response = await self.request(path, headers=cached.conditions)
        headers = response.headers
        age = MAX_AGE.search(headers.get("cache-control", ""))
        conditions = {ask: headers[said] for said, ask in VALIDATORS.items() if said in headers}
        fresh_until = time.time() + (int(age[1]) if age else 0)
        self._cache[path] = Cached(fresh_until, conditions or cached.conditions)
        if path.endswith(".js") and (self._port, path) not in _imports:
            found = IMPORTED.findall(response.text)
            _imports[self._port, path] = [urljoin(path, each) for each in found]
        return response

    async def _exchange(self, path: str, message: bytes) -> Response:
        while True:
            reused = bool(self._idle)
            line = self._idle.pop() if reused else await asyncio.open_connection(HOST, self._port)
            if not line[0].at_eof():
                break
            line[1].close()  # the server has hung up on it meanwhile
        (reader, writer), response = line, Response(path)
        parser = httptools.HttpResponseParser(response)
        try:
            writer.write(message)
            while not response.complete:
                if not (data := await reader.read(2**16)):
                    raise ConnectionResetError
                parser.feed_data(data)
        except BaseException:
            writer.close()
            raise
        self._idle.append(line)
        response.status = parser.get_status_code()
        return response


@lru_cache(maxsize=2000)
def _decode(frame: str | bytes) -> dict[str, Any]:
    """Once for all who are sent the same bytes."""
    message: dict[str, Any] = json.loads(
        zlib.decompress(frame) if isinstance(frame, bytes) else frame
    )
    return message
