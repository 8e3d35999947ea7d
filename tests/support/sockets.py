"""The real socket routes on a loop of their own, driven from plain, blocking tests."""

import asyncio
import queue
import threading
import time

from channels.db import database_sync_to_async
from django.db import connections

from ftbl_site.routing import sockets
from tests.support.frames import message_in
from tests.support.sessions import cookie_of

PATIENCE = 10


class Closed(Exception):
    def __init__(self, code):
        self.code = code


class WebProcess:
    """Stands where Daphne does. It has a loop, and so a hub, of its own."""

    def __init__(self, application=sockets):
        self.application = application
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(PATIENCE)

    def connect(self, path, user=None, address="127.0.0.1", token=None):
        return Socket(self, path, user, address, token)

    def stop(self):
        if self.loop.is_closed():
            return
        self.run(_wind_up())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()


class Socket:
    def __init__(self, process, path, user, address, token):
        self._process = process
        self._incoming, self._outgoing = asyncio.Queue(), queue.Queue()
        self._flowing = asyncio.Event()
        self._flowing.set()
        path, _, query = path.partition("?")
        scope = {"type": "websocket", "path": path, "query_string": query.encode()}
        headers = [(b"cookie", cookie_of(user).encode())] if user else []
        headers += [(b"authorization", f"Bearer {token}".encode())] if token else []
        scope |= {"headers": headers, "client": (address, 50000)}
        self._task = asyncio.run_coroutine_threadsafe(self._serve(scope), process.loop)
        self.accepted = self.next_frame()["type"] == "websocket.accept"

    def receive(self):
        frame = self.next_frame()
        if frame["type"] == "websocket.close":
            raise Closed(frame["code"])
        return message_in(frame.get("text") or frame["bytes"])

    def until(self, kind, **fields):
        """Every message up to and including the next one of this kind."""
        wanted, messages = {"type": kind, **fields}, [self.receive()]
        give_up = time.monotonic() + 3 * PATIENCE  # or heartbeats would keep it waiting for hours
        while not wanted.items() <= messages[-1].items():
            messages.append(self.receive())
            assert time.monotonic() < give_up, f"no {wanted} came"
        return messages

    def next(self, kind, **fields):
        return self.until(kind, **fields)[-1]

    def close_code(self):
        try:
            self.until("nothing: only a close will do")
        except Closed as closed:
            return closed.code

    def send(self, text):
        self._process.run(self._incoming.put({"type": "websocket.receive", "text": text}))

    def stall(self):
        """Writes now wait, as they do on uvicorn when a socket's buffer is full."""
        self._process.loop.call_soon_threadsafe(self._flowing.clear)

    def resume(self):
        self._process.loop.call_soon_threadsafe(self._flowing.set)

    def close(self):
        self._process.run(self._incoming.put({"type": "websocket.disconnect", "code": 1000}))
        self._task.result(PATIENCE)

    def next_frame(self):
        frame = self._outgoing.get(timeout=PATIENCE)
        if isinstance(frame, Exception):
            raise frame
        return frame

    async def _serve(self, scope):
        self._incoming.put_nowait({"type": "websocket.connect"})
        try:
            await self._process.application(scope, self._incoming.get, self._write)
        except Exception as error:
            self._outgoing.put(error)

    async def _write(self, frame):
        await self._flowing.wait()
        self._outgoing.put(frame)


async def _wind_up():
    while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=1)
    await database_sync_to_async(connections.close_all)()
