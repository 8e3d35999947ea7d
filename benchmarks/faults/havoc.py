"""The faults. Each breaks something, mends it, and waits until rounds are moving again."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from celery import signature
from django.db import Error, connection
from django.db.models import Min

from ftbl_site import clock
from leagues.matchday import deadlines
from leagues.models import League
from tests.support.deployment import Deployment
from tests.support.processes import Process, start, wait_for

OUTAGE_SECONDS = (7, 9)  # longer than a spin, and than a lease
LONGEST_WAIT = timedelta(seconds=2)  # for a deadline to aim a fault at
REPEATS = 3

REDIS, POSTGRES, ALL_WORKERS = "Redis killed", "PostgreSQL killed", "both workers killed"


@dataclass(frozen=True)
class Outage:
    kind: str
    began: float
    ended: float  # when the part was ready again
    overdue: int  # leagues that were waiting for it by then
    recovery: float  # seconds from then until none was


class Havoc:
    def __init__(self, deployment: Deployment, random: Random) -> None:
        self._deployment, self._random = deployment, random
        self.outages: list[Outage] = []
        self.faults: dict[str, Callable[[], None]] = {
            "tasks repeated": self._repeat_tasks,
            REDIS: lambda: self._cut_off(REDIS, [deployment.redis]),
            ALL_WORKERS: lambda: self._cut_off(ALL_WORKERS, deployment.all("worker")),
            POSTGRES: lambda: self._cut_off(POSTGRES, [deployment.postgres]),
            "a web process killed": lambda: self._kill_one("web"),
            "a beat killed": lambda: self._kill_one("beat"),
            "a worker killed": lambda: self._kill_one("worker"),
        }

    def _repeat_tasks(self) -> None:
        """Copies race the real task as it falls due, and stale ones reach every league."""
        self._await_a_deadline()
        for league_id, stage in League.objects.order_by("due_at").values_list("pk", "stage"):
            stale = League.Stage.ORDERS, League.Stage.PLAYING
            for each in [stage] * REPEATS + [*stale]:
                signature(deadlines.TASKS[each], args=(league_id,)).apply_async()

    def _kill_one(self, service: str) -> None:
        """Its twin carries on, so the next fault need not wait for it to be back."""
        twins = [each.await_ready() for each in self._deployment.all(service)]
        victim = self._random.choice(twins)
        self._strike([victim])
        victim.launch()

    def _cut_off(self, kind: str, parts: Sequence[Process]) -> None:
        for container in self._deployment.containers:
            container.await_ready()
        self._strike(parts)
        began = time.time()
        time.sleep(self._random.uniform(*OUTAGE_SECONDS))
        start(parts)
        ended, returned = time.time(), clock.now()
        overdue = wait_for(lambda: _look(returned), "the database")[0]
        with suppress(TimeoutError):
            wait_for(lambda: _look(returned) == (0,), "rounds to resume", 60)
        self.outages.append(Outage(kind, began, ended, overdue, time.time() - ended))

    def _strike(self, parts: Sequence[Process]) -> None:
        """At the worst moment: when a task is being queued, or is running."""
        self._await_a_deadline()
        being_queued = League.objects.filter(leased_until__gt=clock.now())
        with suppress(TimeoutError):
            wait_for(being_queued.exists, "a task to be queued", 0.5, pause=0.005)
        time.sleep(self._random.uniform(0, 0.05))
        connection.close()
        for part in parts:
            part.kill()

    def _await_a_deadline(self) -> None:
        now = clock.now()
        due = League.objects.aggregate(next=Min("due_at", default=now))["next"]
        time.sleep(max(0, min(due - now, LONGEST_WAIT).total_seconds()))


def _look(moment: datetime) -> tuple[int] | None:
    """How many leagues were due by `moment` and still wait, if the database can say."""
    try:
        return (League.objects.filter(due_at__lte=moment).count(),)
    except Error:
        connection.close()
        return None
