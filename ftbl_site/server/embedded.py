"""Real Celery workers and beat, on threads of the web process."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from celery import beat
from celery.concurrency.base import BasePool, apply_target
from django.conf import settings
from django.db import connection

from ftbl_site.celery import app, new_app
from ftbl_site.server.turns import Rank, turns

PATIENCE = 10  # seconds for the task in hand; if it is cut short, the next start repeats it


class RoundsPool(BasePool):
    """Runs each task as it is received, as Celery's `solo` pool does, ahead of any request."""

    def on_apply(self, *args: Any, **kwargs: Any) -> None:
        with turns.take(Rank.ROUND):
            apply_target(*args, **kwargs)


class SlowPool(BasePool):
    """Runs each task when nothing else is waiting, and pauses it between its transactions."""

    def on_apply(self, *args: Any, **kwargs: Any) -> None:
        with turns.take(Rank.SLOW), connection.execute_wrapper(_give_way_before_locking):
            apply_target(*args, **kwargs)


class WaitingPool(BasePool):
    """For tasks that mostly wait for other servers, and so must not hold a turn."""

    def on_apply(self, *args: Any, **kwargs: Any) -> None:
        apply_target(*args, **kwargs)


def _give_way_before_locking(execute: Callable[..., Any], sql: str, *details: Any) -> Any:
    # SQLite keeps no queue for its lock, so whoever asks again at once would keep it for good.
    if sql.startswith("BEGIN"):
        turns.give_way()
    return execute(sql, *details)


@contextmanager
def worker_and_beat() -> Iterator[None]:
    app.loader.import_default_modules()
    app.finalize()
    pools = {settings.FTBL_ROUNDS_QUEUE: RoundsPool, settings.FTBL_SLOW_QUEUE: SlowPool}
    if settings.FTBL_URL:
        pools[settings.FTBL_NOTICES_QUEUE] = WaitingPool
    workers = {queue: _worker(queue, pool) for queue, pool in pools.items()}
    scheduler = beat.Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
    for name, service in (workers | {"beat": scheduler}).items():
        threading.Thread(target=service.start, name=name, daemon=True).start()
    try:
        # Beat waits a whole period first, and a laptop may never serve for an hour on end.
        for entry in app.conf.beat_schedule.values():
            app.signature(entry["task"]).apply_async(**entry.get("options", {}))
        yield
    finally:
        scheduler.stop(wait=True)
        stopping = [threading.Thread(target=each.stop, daemon=True) for each in workers.values()]
        for thread in stopping:
            thread.start()
        for thread in stopping:
            thread.join(PATIENCE)


def _worker(queue: str, pool: type[BasePool]) -> Any:
    # Celery keeps the choice of queues on the app, so each worker needs an app of its own.
    return new_app().WorkController(
        hostname=f"{queue}@{socket.gethostname()}",
        queues=[queue],
        pool_cls=pool,
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
