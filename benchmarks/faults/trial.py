"""One run: play, break things, audit, report."""

import time
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from statistics import median

from benchmarks.faults import audit, call_audit
from benchmarks.faults.callers import RACE_SECONDS
from benchmarks.faults.crowd import Crowd
from benchmarks.faults.havoc import FULL_DISK, POSTGRES, Havoc, Outage
from leagues.models import Season
from matches import reveal
from matches.models import Match
from tests.support.deployment import Deployment

COMPLAINTS_SHOWN = 5


def run(deployment: Deployment, faults: int, leagues: int, random: Random) -> bool:
    started = time.monotonic()
    crowd = Crowd(leagues, [each.url for each in deployment.all("web")], random)
    havoc = Havoc(deployment, random)
    # Every kind comes once before any comes twice, so that a short run has them all.
    kinds = list(islice(cycle(havoc.faults), faults))
    later = kinds[len(havoc.faults) :]
    kinds[len(havoc.faults) :] = random.sample(later, len(later))
    crowd.arrive()
    for number, kind in enumerate(kinds, 1):
        print(f"{time.monotonic() - started:4.0f} s  fault {number}: {kind}", flush=True)
        havoc.faults[kind]()
    crowd.go_home()
    print(f"\n{faults} faults in {time.monotonic() - started:.0f} s: {dict(Counter(kinds))}")
    _describe_play(crowd)
    _describe_calls(havoc.outages, crowd)
    _describe_outages(havoc.outages, crowd)
    return _audit(havoc, crowd)


def _describe_play(crowd: Crowd) -> None:
    seasons = Season.objects.exclude(finished_at=None).count()
    print(f"{len(audit.played())} fixtures played, {seasons} seasons finished.")
    sent = [order for each in crowd.managers for orders in each.orders.values() for order in orders]
    answers = Counter(order.status or "none" for order in sent)
    print(f"{len(crowd.managers)} managers sent {len(sent)} orders. Answers: {dict(answers)}")
    events = sum(len(viewer.seen) for viewer in crowd.viewers)
    returns = sum(max(0, viewer.connections - 1) for viewer in crowd.viewers)
    print(f"{len(crowd.viewers)} viewers saw {events} events, and reconnected {returns} times.")


def _describe_calls(outages: Sequence[Outage], crowd: Crowd) -> None:
    sent = call_audit.sent_calls(crowd.callers)
    racing = [call for call in sent if abs(call.spare) < 2 * RACE_SECONDS]
    unaided = call_audit.sent_in_good_time(crowd.callers, audit.spans_of_play(outages))
    for calls, which in (
        (sent, "were sent"),
        (racing, "raced the deadline"),
        (unaided, "came in good time with Redis or the workers down"),
    ):
        answers = Counter(call.status or "none" for call in calls)
        print(f"{len(calls)} calls {which}. Answers: {dict(answers)}")
    if waits := [wait["ms"] / 1000 for match in Match.objects.all() for wait in match.waits]:
        print(f"Matches waited out an outage {len(waits)} times, for {_spread(waits)}")


def _describe_outages(outages: Sequence[Outage], crowd: Crowd) -> None:
    if delays := [each.arrived - each.due for each in audit.due_during(outages, crowd.viewers)]:
        print(f"{len(delays)} events fell due with Redis or the workers down. Late by", end=" ")
        print(_spread(delays))
    for kind in sorted({each.kind for each in outages}):
        if waits := [each.recovery for each in outages if each.kind == kind and each.overdue]:
            print(f"{kind}, {len(waits)} times with rounds waiting. Resumed in {_spread(waits)}")


def _spread(seconds: Sequence[float]) -> str:
    return f"{median(seconds):.2f} s (median), {max(seconds):.2f} s (most)."


def _audit(havoc: Havoc, crowd: Crowd) -> bool:
    outages, callers = havoc.outages, crowd.callers
    finals = {match.pk: reveal.document(match) for match in Match.objects.all()}
    no_database = [
        (each.began, each.ended) for each in outages if each.kind in (POSTGRES, FULL_DISK)
    ]
    checks = {
        "every fixture was played exactly once": audit.fixtures_were_played_once(),
        "every match verifies": audit.matches_verify(),
        "every acknowledged order was used": audit.acknowledged_orders_were_used(crowd.managers),
        "tables equal their results": audit.tables_equal_their_results(),
        "ledgers add up": audit.ledgers_add_up(),
        "each viewer saw each event once": audit.viewers_saw_each_event_once(crowd.viewers),
        "spins kept arriving": audit.spins_kept_arriving(outages, crowd.viewers),
        "rounds resumed within ten seconds": audit.rounds_resumed(outages),
        "no order was answered with 500": audit.no_order_met_a_server_error(crowd.managers),
        "every acknowledged call was played": call_audit.acknowledged_calls_were_played(
            callers, finals
        ),
        "nothing that a caller was shown changed": call_audit.nothing_shown_changed(
            callers, finals
        ),
        "nobody learned a call early": call_audit.nobody_learned_a_call_early(callers, finals),
        "calls needed neither Redis nor a worker": call_audit.calls_were_taken(
            callers, audit.spans_of_play(outages)
        ),
        "a late call was told so": call_audit.refusals_were_in_words(callers),
        "matches waited for the database": call_audit.matches_waited(callers, finals, no_database),
        "health and the log named each silent fault": iter(havoc.unnoticed),
    }
    found = {promise: list(complaints) for promise, complaints in checks.items()}
    for promise, complaints in found.items():
        print(f"FAILED  {promise} ({len(complaints)})" if complaints else f"ok      {promise}")
        for complaint in complaints[:COMPLAINTS_SHOWN]:
            print(f"    {complaint}")
    return not any(found.values())
