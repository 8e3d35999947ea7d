"""The figures in Prometheus's text format. docs/operating.md lists them."""

from collections.abc import Iterator, Mapping

from django.http import HttpResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from ftbl_site.monitoring.figures import Figures
from ftbl_site.server import health


class Gauges(Collector):
    """A figure that cannot be known just now is left out, never given as zero."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        site = Figures()
        well = {part: word == health.OK for part, word in site.parts.items()}
        yield _gauges("build_info", "The release.", "version", {site.version: 1})
        yield _gauges("part_ok", "1 if this part of the site is well.", "part", well)
        yield _gauge("disk_size_bytes", "The disk that holds the data folder.", site.disk.total)
        yield _gauge("disk_free_bytes", "What is free of it.", site.disk.free)
        if site.crowd:
            yield _gauge("people_online", "Seen in the last 5 minutes.", len(site.crowd.people))
            yield _gauge(
                "sockets_open", "Pages and programs that are watching.", site.crowd.sockets
            )
        if site.parts["database"] != health.DOWN:
            yield from _from_the_database(site)


def scrape() -> HttpResponse:
    headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4, "Cache-Control": "no-store"}
    return HttpResponse(generate_latest(Gauges()), headers=headers)


def _from_the_database(site: Figures) -> Iterator[GaugeMetricFamily]:
    if site.playing is not None:
        yield _gauge("people_playing", "Online, and in a match or its countdown.", site.playing)
    visits = {"new": site.today.new, "returning": site.today.returning}
    yield _gauges("people_today", "Those who have come since midnight UTC.", "kind", visits)
    yield _gauges("accounts", "Accounts that exist.", "kind", site.accounts)
    yield _gauges("matches_live", "Matches in play.", "between", site.live_matches._asdict())
    yield _gauge("matches_today", "People's matches since midnight UTC.", site.today.matches)
    yield _gauge("leagues_late", "Leagues and friendlies over 10 seconds overdue.", site.late)
    yield _gauge("leagues_stuck", "Those that are failing, or 5 minutes overdue.", site.stuck)
    yield _gauge("overdue_seconds", "The longest wait.", float(site.findings["overdue_seconds"]))
    yield _gauges("notices", "Notices of the last 24 hours.", "state", site.notices)
    yield _gauge("reset_mails_unsent", "Refused, or overdue.", site.unsent_reset_mails)
    yield _gauge("reports_waiting", "Reported lines and names to decide.", site.waiting_reports)
    yield _gauge("database_size_bytes", "The database.", site.database_bytes)


def _gauge(name: str, meaning: str, value: float) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"ftbl_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"ftbl_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
