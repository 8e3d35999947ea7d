"""`/healthz`: whether the site can serve, and which of its parts is at fault."""

from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

from ftbl_site.server import pulses

PATH = "/healthz"
OK, DOWN, DEGRADED, STALLED, UNKNOWN = "ok", "down", "degraded", "stalled", "unknown"


class HealthMiddleware(MiddlewareMixin):
    """Comes first: a probe asks over plain HTTP, by address, and has no session."""

    def process_request(self, request: HttpRequest) -> JsonResponse | None:
        return health(request) if request.path == PATH else None


def health(request: HttpRequest) -> JsonResponse:
    """Pages and spins need only the database. With `?strict`, any fault is a 503."""
    parts = {"database": _database(), **_background()}
    serves, well = parts["database"] == OK, set(parts.values()) == {OK}
    status = OK if well else DEGRADED if serves else DOWN
    passed = well if "strict" in request.GET else serves
    return JsonResponse(
        {"status": status, **parts},
        status=200 if passed else 503,
        headers={"Cache-Control": "no-store"},
    )


def _database() -> str:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return DOWN
    return OK


def _background() -> dict[str, str]:
    try:
        heard = pulses.recent()
    except RedisError:
        return {"broker": DOWN, "scheduler": UNKNOWN, "workers": UNKNOWN}
    ticking = pulses.SCHEDULER in heard
    # Workers that are sent nothing have no way to show that they would take it.
    silent = STALLED if ticking else UNKNOWN
    return {
        "broker": OK,
        "scheduler": OK if ticking else STALLED,
        "workers": OK if pulses.WORKERS in heard else silent,
    }
