from django.db import connection
from django.test.utils import CaptureQueriesContext

from leagues.reports.standings import division_table


def test_nothing_but_the_budget_changes_until_the_round_is_settled(host, owner):
    league = host.league(owner, management=True)

    def state():
        table = [each.line for each in division_table(league.season, 1)]
        return table, list(league.clubs.values("cash", "morale")), list(league.players.values())

    before = state()
    host.kick_off(league)
    assert state() == before
    host.step(league)
    assert all(now != then for now, then in zip(state(), before, strict=True))


def test_a_rounds_queries_do_not_grow_with_its_fixtures(host):
    def queries(clubs):
        league = host.league(clubs=clubs, management=True)
        with CaptureQueriesContext(connection) as captured:
            host.play_round(league)
        # Django splits a long INSERT into batches; a statement a row would be far more.
        batches = [query for query in captured if query["sql"].startswith("INSERT")]
        return len(captured) - len(batches), len(batches)

    (few, few_batches), (many, many_batches) = queries(4), queries(24)
    assert many <= few + 1  # a round with a departure or none
    assert many_batches <= few_batches + 4
