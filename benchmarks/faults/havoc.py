"""The faults. Each breaks something, mends it, and waits until rounds are moving again."""

import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

import psycopg
from celery import signature
from django.db import Error, connection
from django.db.models import Min

from benchmarks.faults import switches
from ftbl_site import clock
from leagues.matchday import deadlines, queueing
from leagues.models import League
from tests.support.deployment import Deployment
from tests.support.processes import Process, start, wait_for

OUTAGE_SECONDS = (7, 9)  # longer than a spin, and than a lease
LONGEST_WAIT = timedelta(seconds=2)  # for a deadline to aim a fault at
REPEATS = 3

REDIS, POSTGRES, ALL_WORKERS = "Redis killed", "PostgreSQL killed", "both workers killed"
FULL_DISK, FAILING, CLOCK = "a full disk", "a task that always raises", "the clock set back"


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
        self.unnoticed: list[str] = []  # what health or the log should have said, and did not
        self.faults: dict[str, Callable[[], None]] = {
            "tasks repeated": self._repeat_tasks,
            REDIS: lambda: self._cut_off(REDIS, [deployment.redis]),
            ALL_WORKERS: lambda: self._cut_off(ALL_WORKERS, deployment.all("worker")),
            POSTGRES: lambda: self._cut_off(POSTGRES, [deployment.postgres]),
            "a web process killed": lambda: self._kill_one("web"),
            "a beat killed": lambda: self._kill_one("beat"),
            "a worker killed": lambda: self._kill_one("worker"),
            FULL_DISK: self._fill_the_disk,
            FAILING: self._break_a_league,
            CLOCK: self._set_the_clock_back,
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
        self._await_rounds(kind, began)

    def _fill_the_disk(self) -> None:
        """PostgreSQL is made to refuse every write, as hosted ones do when their disk is full."""
        began = self._await_good_health()
        self._set_read_only("on")
        self._expect(FULL_DISK, "database", "unwritable")
        time.sleep(self._random.uniform(*OUTAGE_SECONDS))
        self._set_read_only("off")
        self._await_rounds(FULL_DISK, began)

    def _set_read_only(self, value: str) -> None:
        with psycopg.connect(self._deployment.postgres.url, autocommit=True) as admin:
            admin.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
            admin.execute("SELECT pg_reload_conf()")

    def _break_a_league(self) -> None:
        """Until it has failed twice. It is then mended and tried again, as from the admin."""
        began = self._await_good_health()
        league = League.objects.filter(due_at__gt=clock.now() + LONGEST_WAIT).earliest("due_at")
        switch = switches.failure_switch(league.pk)
        switch.touch()
        self._expect(FAILING, "rounds", "failing", seconds=90)
        with suppress(TimeoutError):
            wait_for(League.objects.filter(pk=league.pk, failures=2).exists, "a second failure", 15)
        log = "".join(each.log.read_text() for each in self._deployment.all("worker"))
        if not re.search(rf"{league.slug} cannot move on.* failure 2; .* in 10 s", log):
            self.unnoticed.append(f"The log does not tell of {league}'s second failure.")
        switch.unlink()
        queueing.retry(league)
        self._await_rounds(FAILING, began)

    def _set_the_clock_back(self) -> None:
        began = self._await_good_health()
        switches.clock_switch().touch()
        self._expect(CLOCK, "clock", "behind")
        time.sleep(self._random.uniform(*OUTAGE_SECONDS))
        switches.clock_switch().unlink()
        self._await_rounds(CLOCK, began)

    def _await_good_health(self) -> float:
        for container in self._deployment.containers:
            container.await_ready()
        self._expect("no fault", "status", "ok", seconds=30)
        return time.time()

    def _expect(self, kind: str, part: str, word: str, seconds: int = 10) -> None:
        web = self._deployment.all("web")[0]
        try:
            wait_for(lambda: web.health().get(part) == word, "health", seconds, pause=0.5)
        except TimeoutError:
            self.unnoticed.append(f"With {kind}, health said {web.health()}.")

    def _await_rounds(self, kind: str, began: float) -> None:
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
