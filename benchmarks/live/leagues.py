"""How late rounds kick off, and at what cost, as one `serve` process runs more Live leagues.

python -m benchmarks.live.leagues [--leagues 50 500] [--seconds 60]
"""

import argparse
import time
from datetime import datetime, timedelta

from django.core.management import call_command
from django.db import transaction
from django.db.models import Max

from benchmarks.live import crowd, rig
from ftbl_site import clock
from leagues.hosting import founding
from leagues.matchday import deadlines, seasons
from leagues.models import League, Round

CLUBS = 6
ROUND_SECONDS = 45  # about: the first kick-offs are spread over this long
PLAN = founding.Plan("Benchmark", CLUBS, kind=League.Kind.EXHIBITION)


@transaction.atomic
def found(count: int) -> None:
    """Robots' leagues, which rest for only a breather between rounds. None is due yet."""
    for _ in range(count):
        league = founding.found_league(PLAN)
        founding.start(league)
        seasons.draw_season(league.pk)
    League.objects.update(due_at=None, leased_until=None)


@transaction.atomic
def stagger(count: int) -> dict[int, datetime]:
    start, first_due = clock.now() + timedelta(seconds=2), {}
    for place, pk in enumerate(League.objects.values_list("pk", flat=True)):
        first_due[pk] = start + timedelta(seconds=ROUND_SECONDS * place / count)
        League.objects.filter(pk=pk).update(due_at=first_due[pk])
    return first_due


def lateness(first_due: dict[int, datetime], end: datetime) -> tuple[list[float], list[float]]:
    """Of kick-offs and of settlements. What was still overdue at the end counts until then."""
    kick_offs, settlements, due = [], [], dict(first_due)
    rounds = Round.objects.annotate(whistle=Max("fixtures__match__ends_at")).order_by("number")
    for league, kicked_off, whistle, settled in rounds.values_list(
        "season__league", "kicked_off_at", "whistle", "settled_at"
    ):
        if (deadline := due.pop(league, end)) < end:
            kick_offs.append(((kicked_off or end) - deadline).total_seconds())
        if whistle and whistle < end:
            settlements.append(((settled or end) - whistle).total_seconds())
        if settled:
            due[league] = settled + deadlines.BREATHER
    return kick_offs, settlements


def measure(count: int, seconds: int) -> float:
    call_command("flush", interactive=False, verbosity=0)
    found(count)
    with rig.Server(rig.SERVE) as server:
        time.sleep(2)  # the worker starts after the port opens
        first_due, cpu = stagger(count), server.cpu_seconds()
        time.sleep(seconds)
        end, cpu = clock.now(), server.cpu_seconds() - cpu
    kick_offs, settlements = lateness(first_due, end)
    print(
        f"{count} leagues: {cpu:.1f} s CPU in {seconds} s. "
        f"{len(kick_offs)} kick-offs: {crowd.describe(kick_offs)}. "
        f"{len(settlements)} settlements: {crowd.describe(settlements)}."
    )
    return cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leagues", type=int, nargs=2, default=[50, 500])
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    few, many = options.leagues
    cheap, dear = (measure(count, options.seconds) for count in (few, many))
    print(f"{many / few:.0f} times the leagues cost {dear / cheap:.1f} times the CPU.")


if __name__ == "__main__":
    main()
