import pytest

from leagues import tasks
from leagues.club import teamsheets
from leagues.hosting import joining
from leagues.matchday import kickoff, orders
from leagues.models import Fixture, League, LedgerLine
from matches.engine.play import play
from matches.engine.setups import from_json
from matches.models import Match

Stage = League.Stage
STEPS = (tasks.draw_season, tasks.kick_off_round, tasks.settle_round, tasks.roll_over_season)


def everything(league):
    league.refresh_from_db()
    tables = (Match, Fixture, LedgerLine)
    return league.stage, [list(table.objects.order_by("pk").values()) for table in tables]


@pytest.mark.parametrize("format", ["wheel", "pitch"])
def test_silent_managers_matches_are_played_and_each_follows_from_its_seed(
    host, owner, member, format
):
    host.play_round(host.league(owner, member, clubs=4, format=format), 3)
    fixtures = Fixture.objects.settled()
    assert len(fixtures) == 6
    for fixture in fixtures:
        events = play(bytes.fromhex(fixture.match.seed), from_json(fixture.match.setup))
        assert events == fixture.match.timeline
        assert events[-1]["score"] == {"home": fixture.home_goals, "away": fixture.away_goals}


def test_a_task_that_is_early_or_repeated_does_nothing(host, owner):
    league = host.league(owner, clubs=2, management=True)
    while league.due_at:
        before = everything(host.step(league))
        for task in STEPS:
            task(league.pk)
        assert everything(league) == before
    assert LedgerLine.objects.filter(kind="prize").count() == 2


def test_a_round_frozen_from_its_parts_plays_as_in_version_1(host, clock):
    league = host.league()
    clock.move_to(league.due_at)
    read = kickoff.freeze(league.pk)
    frozen = kickoff.FrozenRound(read.league, read.clubs, read.entries, read.orders, read.fixtures)
    frozen.play()
    kickoff.store(frozen)
    assert Match.objects.filter(kicked_off_at__isnull=False).count() == len(read.fixtures)


def test_of_two_workers_that_play_a_round_at_once_only_the_first_stores_it(host, clock):
    league = host.league()
    clock.move_to(league.due_at)
    slow = kickoff.freeze(league.pk)
    slow.play()
    host.play_round(league)
    clock.move_to(league.due_at)
    kickoff.freeze(league.pk)
    before = everything(league)
    kickoff.store(slow)
    assert everything(league) == before


def test_a_crash_after_the_orders_were_frozen_gives_the_same_matches(host, clock, owner):
    league = host.league(owner)
    order = host.order(league, owner, 5, word="mine")
    clock.move_to(league.due_at)
    lost = kickoff.freeze(league.pk)
    lost.play()
    with pytest.raises(orders.OrdersClosed):
        orders.give_order(order.club, order.fixture_id, 1)
    host.kick_off(league)
    stored = [fixture.match.timeline for fixture in Fixture.objects.in_round(league)]
    assert stored == [fixture.match.timeline for fixture in lost.fixtures]


def test_a_task_for_a_deleted_league_does_nothing(host):
    league = host.league()
    league.room.delete()
    assert [task(league.pk) for task in STEPS] == [None] * 4
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda club: teamsheets.set_lineup(club, "3-4-3"),
        lambda club: orders.set_standing_order(club, 1),
        lambda club: joining.leave(club.league, club.manager),
    ],
)
def test_a_repeated_kick_off_ignores_what_changed_after_the_freeze(host, clock, owner, change):
    league = host.league(owner, level=3)
    teamsheets.set_lineup(owner.clubs.get(), "5-4-1")
    orders.set_standing_order(owner.clubs.get(), 5)
    clock.move_to(league.due_at)
    lost = kickoff.freeze(league.pk)
    lost.play()
    change(owner.clubs.get())
    stored = [each.match.setup for each in Fixture.objects.in_round(host.kick_off(league))]
    assert stored == [fixture.match.setup for fixture in lost.fixtures]


def test_pitch_clubs_have_no_mini_times_to_spend(host):
    league = host.play_round(host.league(format="pitch"))
    assert set(league.season.entries.values_list("mini_times_left", "matches_left")) == {(0, 5)}
