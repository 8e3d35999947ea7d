from leagues.matchday import skipping
from leagues.models import League


def health(client):
    return client.get("/healthz").json()


def test_health_says_how_overdue_the_oldest_league_is(client, host, clock, owner):
    league = host.league(owner)
    clock.advance(20)
    host.league(owner)

    clock.move_to(league.due_at)
    clock.advance(4)
    assert (health(client)["rounds"], health(client)["overdue_seconds"]) == ("ok", 4)
    clock.advance(21)
    assert (health(client)["rounds"], health(client)["overdue_seconds"]) == ("late", 25)


def test_a_career_is_not_overdue_for_the_weeks_that_it_stood_still(client, host, clock, owner):
    career = host.league(owner, kind=League.Kind.CAREER)
    clock.advance(30 * 24 * 3600)
    skipping.watch_round(career)

    assert health(client)["rounds"] == "ok"


def test_a_league_whose_task_fails_shows_at_once(client, host, clock, owner):
    clock.move_to(host.league(owner).due_at)
    League.objects.update(failures=1)

    assert health(client)["rounds"] == "failing"


def test_a_clock_that_is_set_back_shows_until_it_has_caught_up(client, host, clock, owner):
    host.league(owner)

    clock.advance(-3600)
    assert health(client)["clock"] == "behind"
    clock.advance(3600)
    assert health(client)["clock"] == "ok"
