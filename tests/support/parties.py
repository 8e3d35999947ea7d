"""Arranging parties for tests, through the same writes that phones use."""

from ftbl_site.accounts.guests import new_guest
from leagues.models import League
from leagues.parties import leading, lifetime, seating


class Gathering:
    """A party in its lobby. `people` has each user by his name there; the first is the lead."""

    def __init__(self, host, *names):
        self.host, self.screen, self.people = host, new_guest(), {}
        self.league_id = lifetime.throw_party(self.screen).league_id
        for name in names:
            self.arrive(name)

    @property
    def league(self):
        return League.objects.get(pk=self.league_id)

    @property
    def lead(self):
        return self.league.owner

    def arrive(self, name, kit=None, user=None):
        league, user = self.league, user or new_guest()
        seating.arrive(league, user, league.invite_token, name, kit)
        self.people[name] = user
        return user

    def club(self, name):
        return self.league.clubs.filter(manager=self.people[name]).first()

    def start(self, shape="league", format="wheel"):
        """Gives the league, taking orders for its first round."""
        leading.start(self.league, self.lead, shape, format)
        return self.host.until(self.league, League.Stage.ORDERS)

    def play(self, shape="cup", format="wheel"):
        return self.host.play_season(self.start(shape, format))
