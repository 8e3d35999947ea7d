"""Arranging leagues for tests, through the same writes and tasks that the site uses."""

from celery import current_app

from ftbl_site import clock as site_clock
from leagues.hosting import founding, joining
from leagues.matchday import deadlines, orders
from leagues.models import League
from leagues.rules.presets import Entrant

Stage = League.Stage


def pyramid(*sizes):
    return [
        [Entrant(f"Club {division}{chr(65 + place)}") for place in range(size)]
        for division, size in enumerate(sizes, 1)
    ]


class Host:
    def __init__(self, clock):
        self.clock = clock

    def lobby(self, *managers, clubs=4, name="Sunday League", **plan):
        """The first manager owns it. With none, it is a robots' league that plays by itself."""
        if not managers:
            plan.setdefault("kind", League.Kind.EXHIBITION)
        league = founding.found_league(founding.Plan(name, clubs, **plan), *managers[:1])
        for manager in managers[1:]:
            joining.join(league, manager)
        league.refresh_from_db()
        return league

    def league(self, *managers, **plan):
        """A league that is taking orders for its first round."""
        league = self.lobby(*managers, **plan)
        founding.start(league)
        return self.until(league, Stage.ORDERS)

    def order(self, league, manager, mini_times=None, **details):
        club = league.clubs.get(manager=manager)
        given = orders.give_order(club, orders.open_fixture(club).pk, mini_times, **details)
        league.refresh_from_db()
        return given

    def step(self, league):
        """Move the clock to the league's deadline and run the task that is then due."""
        league.refresh_from_db()
        assert league.due_at, f"the league waits for a person at: {league.stage}"
        self.clock.advance(max(0, (league.due_at - site_clock.now()).total_seconds()))
        current_app.tasks[deadlines.TASKS[league.stage]](league.pk)
        league.refresh_from_db()
        return league

    def until(self, league, stage):
        league.refresh_from_db()
        while league.stage != stage:
            self.step(league)
        return league

    def kick_off(self, league):
        return self.until(league, Stage.PLAYING)

    def play_round(self, league, rounds=1):
        for _ in range(rounds):
            league.refresh_from_db()
            is_skipped = league.skip and league.stage == Stage.ORDERS
            # A skipped round is mostly settled by the task that kicks it off.
            if not is_skipped or self.step(league).stage == Stage.PLAYING:
                self.step(self.kick_off(league))
        return league

    def play_season(self, league):
        return self.until(league, Stage.FINISHED)
