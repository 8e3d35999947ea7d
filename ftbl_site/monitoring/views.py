from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_safe

from ftbl_site.accounts.operators import for_operators, is_moderator, is_operator
from ftbl_site.monitoring import charts
from ftbl_site.monitoring.figures import Figures
from ftbl_site.monitoring.metrics import scrape
from ftbl_site.notices import outbox
from ftbl_site.server import health

DAYS = 30
PARTS = {
    "database": "Database",
    "broker": "Task queue",
    "scheduler": "Scheduler",
    "workers": "Workers",
    "slow_workers": "Slow workers",
    "rounds": "Rounds",
    "clock": "Clock",
    "notices": "Notice workers",
}
CLOSED = "Sign in as an operator, or send FTBL_METRICS_TOKEN as a bearer token.\n"


@for_operators
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    site = Figures(DAYS)
    people = {day.date: {"returning": day.returning, "new": day.new} for day in site.days}
    context = {
        "site": site,
        "people": charts.stacked(people),
        "matches": charts.stacked({day.date: {"matches": day.matches} for day in site.days}),
        "parts": {PARTS.get(part, part): word for part, word in site.parts.items()},
        "worries": list(_worries(site, is_moderator(request.user))),
        "sends_notices": outbox.is_open(),
    }
    return render(request, "operator/overview.html", context)


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    """For a browser. A scraper with the token has been answered by `ScraperMiddleware`."""
    if is_operator(request.user):
        return scrape()
    return HttpResponse(CLOSED, content_type="text/plain", status=403)


def _worries(site: Figures, moderates: bool) -> Iterator[tuple[str, str]]:
    """What heads the page: where to look, and why."""
    for part, word in site.parts.items():
        if word not in (health.OK, health.UNKNOWN) and part != "rounds":
            yield "#parts", f"{PARTS.get(part, part)}: {word}"
    if site.disk.is_low:
        yield "#disk", "The disk is nearly full"
    counted = (
        ("#leagues", site.stuck, "stuck league"),
        ("#leagues", site.late, "late league"),
        ("#notices", site.notices["failed"], "failed notice"),
        ("#notices", site.unsent_reset_mails, "unsent mail"),
        (reverse("operator_reports"), site.waiting_reports if moderates else 0, "report"),
    )
    yield from ((place, f"{n} {what}{pluralize(n)}") for place, n, what in counted if n)
