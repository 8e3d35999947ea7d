"""What must be true afterwards. Each check yields a sentence for each thing that is not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from benchmarks.faults.havoc import ALL_WORKERS, REDIS, Outage
from benchmarks.faults.people import Manager, SentOrder, Sighting, Viewer
from leagues.models import Club, Entry, Fixture, League, LedgerLine, Season
from leagues.reports.standings import all_standings
from matches import reveal
from matches.engine.verify import Unverifiable, disagreements
from matches.models import Match

Complaints = Iterator[str]

RESUME_SECONDS = 10
SPIN_SECONDS = 2  # the most that an event may be late while something is down
SPINS_GO_ON = REDIS, ALL_WORKERS
ACKNOWLEDGED = 204


def played() -> list[Fixture]:
    fixtures = Fixture.objects.filter(round__kicked_off_at__isnull=False)
    return list(fixtures.select_related("match", "round", "home", "away"))


def fixtures_were_played_once() -> Complaints:
    for league in League.objects.exclude(due_at=None):
        yield f"{league} is stuck: {league.get_stage_display()}."
    for fixture in played():
        match, settled_at = fixture.match, fixture.round.settled_at
        if not (match and match.ends_at and settled_at and match.ends_at <= settled_at):
            yield f"{fixture} was not played to its end and then settled."
        elif reveal.score(match) != {"home": fixture.home_goals, "away": fixture.away_goals}:
            yield f"{fixture} is recorded with another score than its match's."
    for season in Season.objects.all():
        settled = [each.settled_at is not None for each in season.rounds.all()]
        if settled != sorted(settled, reverse=True) or all(settled) != bool(season.finished_at):
            yield f"{season} of {season.league} has passed over a round."
    for entry in Entry.objects.select_related("club", "season__league"):
        yield from _check_budget(entry)


def _check_budget(entry: Entry) -> Complaints:
    """Each kick-off spends from the budget, so it counts how often a club has played."""
    fixtures = Fixture.objects.of(entry.club).filter(round__season=entry.season)
    each_match = entry.season.league.format_rules.mini_times_a_match
    spent = [
        (fixture.match.setup or {}).get(f"{fixture.side_of(entry.club)}_order", each_match)
        for fixture in fixtures.select_related("match")
        if fixture.match and fixture.match.kicked_off_at
    ]
    expected = len(fixtures) - len(spent), each_match * len(fixtures) - sum(spent)
    if (entry.matches_left, entry.mini_times_left) != expected:
        yield f"{entry} has not been charged exactly once for each match."


def matches_verify() -> Complaints:
    for match in Match.objects.exclude(kicked_off_at=None):
        try:
            yield from (f"{match}: {each}" for each in disagreements(reveal.document(match)))
        except Unverifiable as error:
            yield f"{match}: {error}"


def acknowledged_orders_were_used(managers: Sequence[Manager]) -> Complaints:
    fixtures = {fixture.pk: fixture for fixture in played()}
    for manager in managers:
        for fixture_id, sent in manager.orders.items():
            if (fixture := fixtures.get(fixture_id)) and fixture.match and fixture.match.setup:
                side, setup = fixture.side_of(manager.club), fixture.match.setup
                if not _may_stand(sent, setup[f"{side}_word"], setup.get(f"{side}_order")):
                    yield f"{fixture} was played without {manager.club}'s last order."


def no_order_met_a_server_error(managers: Sequence[Manager]) -> Complaints:
    """A database that is away or full must give 503, which browsers answer by trying again."""
    for manager in managers:
        if any(order.status == 500 for sent in manager.orders.values() for order in sent):
            yield f"An order of {manager.club} was answered with 500."


def _may_stand(sent: Sequence[SentOrder], word: str, mini_times: int | None) -> bool:
    """The last acknowledged order stands, or a later one whose answer a fault swallowed."""
    for order in reversed(sent):
        refused = order.status is not None and 400 <= order.status < 500
        if order.word == word:
            return not refused and mini_times in (None, order.mini_times)
        if order.status == ACKNOWLEDGED:
            return False
    return word == ""


def tables_equal_their_results() -> Complaints:
    for season in Season.objects.all():
        points: Counter[int] = Counter()
        goals: Counter[int] = Counter()
        for fixture in Fixture.objects.filter(round__season=season).select_related("match"):
            if fixture.match and fixture.match.kicked_off_at:
                score = reveal.score(fixture.match)
                home, away = score["home"], score["away"]
                for club_id, scored, let_in in (
                    (fixture.home_id, home, away),
                    (fixture.away_id, away, home),
                ):
                    points[club_id] += 3 if scored > let_in else int(scored == let_in)
                    goals[club_id] += scored
        for standing in all_standings(season):
            line, club = standing.line, standing.club
            if (line.points, line.goals_for) != (points[club.pk], goals[club.pk]):
                yield f"{club}'s line in {season} is not that of its matches."
            if season.finished_at and standing.entry.place != line.place:
                yield f"{club}'s final place in {season} is not the table's."


def ledgers_add_up() -> Complaints:
    for club in Club.objects.all():
        lines = list(club.ledger.order_by("pk"))
        balances = list(accumulate(line.amount for line in lines))
        if balances != [line.balance for line in lines] or balances[-1] != club.cash:
            yield f"{club}'s ledger does not add up to its cash."
        paid = Counter(line.kind for line in lines)
        owed = {
            LedgerLine.Kind.WAGES: Fixture.objects.of(club).settled().count(),
            LedgerLine.Kind.GATE: club.home_fixtures.exclude(home_goals=None).count(),
            LedgerLine.Kind.PRIZE: club.entries.exclude(place=None).count(),
        }
        for kind, times in owed.items():
            if paid[kind] != times:
                yield f"{club} has {paid[kind]} lines of {kind}, not {times}."


def viewers_saw_each_event_once(viewers: Sequence[Viewer]) -> Complaints:
    matches = Match.objects.in_bulk()
    for viewer in viewers:
        match = matches[viewer.match_id]
        if viewer.contradicted or [each.event for each in viewer.seen] != reveal.events(match):
            seen = [each.event["seq"] for each in viewer.seen]
            yield f"A viewer of {match} saw events {seen}, which are not the stored ones."


def spans_of_play(outages: Sequence[Outage]) -> list[tuple[float, float]]:
    """When Redis or all workers were down, and would be for long enough to tell."""
    return [(each.began, each.ended - SPIN_SECONDS) for each in outages if each.kind in SPINS_GO_ON]


def due_during(outages: Sequence[Outage], viewers: Sequence[Viewer]) -> list[Sighting]:
    """Events that fell due with Redis or all workers down, and had time to arrive meanwhile."""
    spans = spans_of_play(outages)
    sightings = (each for viewer in viewers for each in viewer.seen)
    return [each for each in sightings if any(first < each.due < last for first, last in spans)]


def spins_kept_arriving(outages: Sequence[Outage], viewers: Sequence[Viewer]) -> Complaints:
    sightings = due_during(outages, viewers)
    if not sightings and any(each.kind in SPINS_GO_ON for each in outages):
        yield "No event fell due during an outage, so this run shows nothing."
    for each in sightings:
        if (late := each.arrived - each.due) > SPIN_SECONDS:
            yield f"An event ({each.event['type']}) arrived {late:.1f} s late."


def rounds_resumed(outages: Sequence[Outage]) -> Complaints:
    if outages and not any(each.overdue for each in outages):
        yield "No round fell due during an outage, so this run shows nothing."
    for each in outages:
        if each.recovery > RESUME_SECONDS:
            yield f"{each.kind}: rounds resumed {each.recovery:.1f} s after the return."
