"""`/healthz`: whether the site can serve, and which of its parts is at fault."""

from collections.abc import Callable, Mapping

from django.contrib.sessions.models import Session
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

from ftbl_site.server import pulses

PATH, METRICS_PATH = "/healthz", "/metrics"
OK, DOWN, DEGRADED, STALLED, UNKNOWN = "ok", "down", "degraded", "stalled", "unknown"
UNWRITABLE = "unwritable"
PROBE_KEY = "healthz"  # too short for Django to accept as anybody's session

Findings = Mapping[str, str | float]  # a word for each part, and any figures
Check = Callable[[], Findings]

_checks: list[Check] = []


def register(check: Check) -> Check:
    """Add an app's own findings. Any word but "ok" is a fault. It may read the database."""
    _checks.append(check)
    return check


class HealthMiddleware(MiddlewareMixin):
    """Comes first: a probe asks over plain HTTP, by address, and has no session."""

    def process_request(self, request: HttpRequest) -> JsonResponse | None:
        return health(request) if request.path == PATH else None


def health(request: HttpRequest) -> JsonResponse:
    """Pages and spins need only to read the database. With `?strict`, any fault is a 503."""
    findings = examine(by_writing=True)
    words = {each for each in findings.values() if isinstance(each, str)}
    serves, well = findings["database"] != DOWN, words == {OK}
    status = OK if well else DEGRADED if serves else DOWN
    passed = well if "strict" in request.GET else serves
    return JsonResponse(
        {"status": status, **findings},
        status=200 if passed else 503,
        headers={"Cache-Control": "no-store"},
    )


def examine(*, by_writing: bool) -> Findings:
    """Without a write, a database that can only be read is "ok"."""
    return {**_database(by_writing), **_background()}


def _database(by_writing: bool) -> Findings:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        found = {name: value for check in _checks for name, value in check().items()}
    except Error:
        return {"database": DOWN}
    return {"database": UNWRITABLE if by_writing and not _can_write() else OK, **found}


def _can_write() -> bool:
    """Only a write that is committed finds out that the disk is full."""
    # Sessions are decoded as they are cleared away, and blank data would be logged as corrupted.
    expired = {"session_data": Session.objects.encode({}), "expire_date": timezone.now()}
    try:
        Session.objects.update_or_create(pk=PROBE_KEY, defaults=expired)
    except Error:
        return False
    return True


def _background() -> Findings:
    workers = pulses.WORKERS, pulses.SLOW_WORKERS
    try:
        heard = pulses.recent()
    except RedisError:
        return {"broker": DOWN, "scheduler": UNKNOWN} | dict.fromkeys(workers, UNKNOWN)
    ticking = pulses.SCHEDULER in heard
    # Workers that are sent nothing have no way to show that they would take it.
    silent = STALLED if ticking else UNKNOWN
    return {
        "broker": OK,
        "scheduler": OK if ticking else STALLED,
        **{each: OK if each in heard else silent for each in workers},
    }
