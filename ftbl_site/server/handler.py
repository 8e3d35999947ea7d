"""Django's pages for an ASGI server: a bounded number at once, and players' first.

Django's own handler starts a thread for each request, however many there are, opens the database
afresh in it, and crosses between it and the event loop twice for each middleware.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from time import monotonic, process_time
from typing import Any

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest, get_script_prefix
from django.http import HttpResponseBadRequest, HttpResponseBase
from django.urls import set_script_prefix

from ftbl_site.server import admission, busy, health
from ftbl_site.server.load import Load
from ftbl_site.server.turns import Rank, turns

logger = logging.getLogger(__name__)

LONGEST_QUEUE = 2000
WARNING_SECONDS = 60  # between lines in the log

Answer = Callable[[], HttpResponseBase]


class Lane:
    """Threads for one kind of request, so that slow requests of one kind hold up no other."""

    def __init__(self, name: str, rank: Rank, threads: int, patience: float) -> None:
        self._rank, self._patience = rank, patience
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._in_hand = 0

    async def serve(self, answer: Answer) -> HttpResponseBase | None:
        """None if no thread came free in time. The request has then had no effect."""
        if self._in_hand >= LONGEST_QUEUE:
            return None
        work = self._threads.submit(self._in_turn, answer)
        done = asyncio.wrap_future(work)
        self._in_hand += 1
        try:
            await asyncio.wait([done], timeout=self._patience)
            return None if work.cancel() else await done
        finally:
            self._in_hand -= 1
            work.cancel()

    def _in_turn(self, answer: Answer) -> HttpResponseBase:
        with turns.take(self._rank):
            return answer()


class Pages(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        import_module(settings.ROOT_URLCONF)  # or the first request waits for every view to load
        self.load = Load(lambda: process_time() - turns.spare_cpu)
        self._next_warning = 0.0
        # Eleven threads and the hub's two make the usual size of the pool on PostgreSQL.
        self.urgent = Lane("urgent", Rank.ROUND, threads=3, patience=5)
        self.players = Lane("players", Rank.PLAYER, threads=4, patience=15)
        self.visitors = Lane("visitors", Rank.VISITOR, threads=3, patience=5)
        self.probes = Lane("probes", Rank.PLAYER, threads=1, patience=15)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            request, response = self.create_request(scope, body)
            if request:
                response = await self._admit(request) or self._turn_away(request)
            assert response
            await self.send_response(response, send)

    def create_request(self, scope: Any, body_file: Any) -> Any:
        try:
            return super().create_request(scope, body_file)
        except (LookupError, ValueError):
            # Django reads the Content-Type before any middleware can refuse it.
            words = "The site could not make sense of that request's headers."
            return None, HttpResponseBadRequest(words, content_type="text/plain")

    async def _admit(self, request: ASGIRequest) -> HttpResponseBase | None:
        if request.path in (health.PATH, health.METRICS_PATH):
            return await self.probes.serve(lambda: self._answer(request))
        if admission.is_urgent(request):
            return await self._serve_player(request, self.urgent)
        if admission.is_playing(request):
            return await self._serve_player(request, self.players)
        if self.load.is_full():
            if admission.is_stranger_browsing(request):
                return None
            admission.close_entrances(request)
        return await self.visitors.serve(lambda: self._answer(request))

    def _turn_away(self, request: ASGIRequest) -> HttpResponseBase:
        if monotonic() >= self._next_warning:
            self._next_warning = monotonic() + WARNING_SECONDS
            logger.warning("The server is full, and is asking newcomers to wait.")
        return busy.full_house(request)

    async def _serve_player(self, request: ASGIRequest, lane: Lane) -> HttpResponseBase | None:
        arrived = began = monotonic()

        def answer() -> HttpResponseBase:
            nonlocal began
            began = monotonic()
            return self._answer(request)

        response = await lane.serve(answer)
        # An order or a call is a few milliseconds' work, so the rest of its time is waiting too:
        # for a busy database, or a processor that other processes share.
        ended = began if response and lane is not self.urgent else monotonic()
        self.load.note_wait(ended - arrived)
        return response

    def _answer(self, request: ASGIRequest) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(request.scope))
        signals.request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        # Closing gives back this thread's database connection, so it cannot wait for the sending.
        # That suits a site whose pages are all made whole; a streamed one would be cut short.
        response.close()
        return response
