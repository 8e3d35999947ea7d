from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin

from ftbl_site.monitoring import metrics
from ftbl_site.server.health import METRICS_PATH
from ftbl_site.web.bearer import header_token


class ScraperMiddleware(MiddlewareMixin):
    """Comes early: a scraper may ask over plain HTTP, by address, while the database is down."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        is_for_metrics = request.path == METRICS_PATH and request.method in ("GET", "HEAD")
        return metrics.scrape() if is_for_metrics and _has_the_token(request) else None


def _has_the_token(request: HttpRequest) -> bool:
    token = settings.FTBL_METRICS_TOKEN
    return bool(token) and constant_time_compare(header_token(request) or "", token)
