import pytest
from django.db import OperationalError

from leagues import tasks
from leagues.hosting import founding, friendlies, joining
from leagues.matchday import kickoff, queueing, skipping
from leagues.models import Friendly, League
from matches.models import Match, Room
from tests.support.leagues import pyramid


@pytest.fixture
def queues_of(django_capture_on_commit_callbacks):
    """The queue of each task that an action sends."""

    def capture(action):
        with django_capture_on_commit_callbacks() as callbacks:
            action()
        sent = [each.__self__ for each in callbacks if hasattr(each, "__self__")]
        return [task.options["queue"] for task in sent]

    return capture


@pytest.fixture
def broken(host, clock, owner):
    """A league that is due, and whose kick-off raises."""
    league = host.league(owner)
    Match.objects.update(seed="not hex")
    clock.move_to(league.due_at)
    return league


def fail(league):
    with pytest.raises(ValueError, match="hex"):
        tasks.kick_off_round(league.pk)
    league.refresh_from_db()


def test_joining_a_league_whose_draw_is_waiting_does_not_queue_it_again(
    host, owner, member, queues_of
):
    league = host.lobby(owner)

    assert queues_of(lambda: founding.start(league)) == ["celery"]
    assert queues_of(lambda: joining.join(league, member)) == []


def test_a_skip_goes_to_the_slow_queue(host, owner, queues_of):
    career = host.league(owner, kind=League.Kind.CAREER)

    assert queues_of(lambda: skipping.skip(career, League.Skip.SEASON)) == ["slow"]


def test_a_careers_watched_round_does_not(host, owner, queues_of):
    career = host.league(owner, kind=League.Kind.CAREER)

    assert queues_of(lambda: skipping.watch_round(career)) == ["celery"]


def test_a_pyramids_draw_goes_to_the_slow_queue(host, owner, queues_of):
    league = host.lobby(owner, clubs=pyramid(4, 4))

    assert queues_of(lambda: founding.start(league)) == ["slow"]


def test_only_a_tick_that_came_through_a_tasks_queue_takes_it_for_lost(
    host, clock, owner, queues_of
):
    skipping.skip(host.league(owner, kind=League.Kind.CAREER), League.Skip.SEASON)
    clock.advance(600)

    assert queues_of(tasks.tick) == []
    assert queues_of(tasks.slow_tick) == ["slow"]


def test_ticks_expire_sooner_than_a_lease(settings):
    ticks = [each for name, each in settings.CELERY_BEAT_SCHEDULE.items() if "tick" in name]

    assert max(each["options"]["expires"] for each in ticks) < queueing.LEASE.total_seconds()


def test_a_failing_league_is_tried_less_and_less_often(broken, clock):
    pauses = []
    for _ in range(8):
        fail(broken)
        pauses.append((broken.leased_until - clock.now()).total_seconds())

    assert pauses == [5, 10, 20, 40, 80, 160, 300, 300]


def test_a_failing_league_is_named_in_the_log(broken, caplog):
    fail(broken)

    assert f"League {broken.slug} cannot move on: ValueError" in caplog.text


def test_the_admin_shows_why_a_league_fails(broken, admin_client):
    fail(broken)

    failing = admin_client.get("/admin/leagues/league/?last_failure__isempty=0")
    assert list(failing.context["cl"].result_list) == [broken]
    assert "ValueError" in admin_client.get(f"/admin/leagues/league/{broken.pk}/change/").text


def test_the_admin_can_cut_short_the_wait(broken, admin_client, queues_of):
    fail(broken)
    assert queues_of(tasks.tick) == []

    form = {"action": "try_again", "_selected_action": broken.pk}
    admin_client.post("/admin/leagues/league/", form)
    assert queues_of(tasks.tick) == ["celery"]


def test_a_failure_is_announced_to_the_leagues_screens(broken):
    fail(broken)
    version = Room.objects.get().version

    fail(broken)
    assert Room.objects.get().version > version


def test_its_managers_are_told(broken, client, owner):
    fail(broken)
    Match.objects.update(seed="ab" * 32)  # or the page would fail too
    client.force_login(owner)

    assert "held up" in client.get(broken.get_absolute_url()).text


def test_failures_are_forgotten_once_the_league_moves_on(broken):
    fail(broken)
    Match.objects.update(seed="ab" * 32)

    tasks.kick_off_round(broken.pk)
    broken.refresh_from_db()
    assert (broken.stage, broken.failures, broken.last_failure) == ("playing", 0, "")


def test_an_outage_of_the_database_is_not_held_against_the_league(broken, monkeypatch):
    def lose_the_connection(league_id):
        raise OperationalError("the connection is lost")

    monkeypatch.setattr(kickoff, "kick_off_round", lose_the_connection)
    with pytest.raises(OperationalError):
        tasks.kick_off_round(broken.pk)

    assert League.objects.get().failures == 0


def test_a_friendly_that_fails_is_counted_too(clock, owner, member):
    friendlies.play(friendlies.send_challenge(owner), member, 1)
    Match.objects.update(seed="not hex")
    clock.advance(friendlies.COUNTDOWN)

    with pytest.raises(ValueError, match="hex"):
        tasks.kick_off_friendly(Friendly.objects.get().pk)
    assert Friendly.objects.get().failures == 1
