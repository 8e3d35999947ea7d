"""A real Celery worker and beat, on threads of the web process."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from celery import beat

from ftbl_site.celery import app

PATIENCE = 10  # seconds for the task in hand; if it is cut short, the next start repeats it


@contextmanager
def worker_and_beat() -> Iterator[None]:
    app.loader.import_default_modules()
    app.finalize()
    worker = app.WorkController(
        hostname=f"serve@{socket.gethostname()}",
        pool_cls="threads",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    scheduler = beat.Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
    for name, service in ("worker", worker), ("beat", scheduler):
        threading.Thread(target=service.start, name=name, daemon=True).start()
    try:
        # Beat waits a whole period first, and a laptop may never serve for an hour on end.
        for entry in app.conf.beat_schedule.values():
            app.send_task(entry["task"])
        yield
    finally:
        scheduler.stop(wait=True)
        stopping = threading.Thread(target=worker.stop, daemon=True)
        stopping.start()
        stopping.join(PATIENCE)
