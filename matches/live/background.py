import asyncio
from collections.abc import Coroutine
from contextvars import Context
from typing import Any, TypeVar

T = TypeVar("T")

_running: set[asyncio.Task[Any]] = set()


def spawn(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Start a task that outlives whichever socket caused it, and shares no context with it."""
    task = asyncio.create_task(work, context=Context())
    # The loop itself keeps only a weak reference.
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task
