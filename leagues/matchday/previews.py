"""A fixture as its manager sees it beforehand. The rival's order is assumed, never read."""

from dataclasses import dataclass
from functools import cached_property

from leagues.club.teamsheets import Teamsheet, pick_team
from leagues.matchday.contests import Contest, Upset, pyramid_ratings
from leagues.matchday.orders import takes_mini_times
from leagues.models import Club, Fixture
from leagues.models.lookups import entry_of
from leagues.rules.mini_times import FEWEST, PER_MATCH, Budget, silent_order
from leagues.rules.table import expected_points
from matches.engine.odds import chance_through, odds_before
from matches.engine.setups import Setup
from matches.engine.teams import Side, Team


@dataclass(frozen=True)
class Outlook:
    """One side's chances if it orders so many mini-times."""

    mini_times: int
    win: float
    draw: float
    loss: float

    @property
    def points(self) -> float:
        return expected_points(self.win, self.draw)


@dataclass(frozen=True)
class Preview:
    contest: Contest
    club: Club
    budget: Budget | None  # None where nobody orders: on the Pitch, and in the cup
    rival_order: int

    @property
    def side(self) -> Side:
        return self.contest.fixture.side_of(self.club)

    @property
    def opponent(self) -> Club:
        return self.contest.fixture.opponent_of(self.club)

    @property
    def team(self) -> Team:
        return self.contest.teams[self.side == Side.AWAY]

    @property
    def opponent_team(self) -> Team:
        return self.contest.teams[self.side == Side.HOME]

    @property
    def rating(self) -> float:
        return self.contest.ratings[self.side == Side.AWAY] / 10

    @property
    def opponent_rating(self) -> float:
        return self.contest.ratings[self.side == Side.HOME] / 10

    @property
    def upset(self) -> Upset | None:
        return self.contest.upset

    @property
    def usual_order(self) -> int:
        """What the club plays if its manager says nothing."""
        return silent_order(self.budget, self.club.standing_order) if self.budget else PER_MATCH

    @cached_property
    def outlook(self) -> Outlook:
        return self.outlook_for(self.usual_order)

    @cached_property
    def choices(self) -> list[Outlook]:
        """An outlook for each order that the budget allows."""
        most = self.budget.most if self.budget else 0
        return [self.outlook_for(order) for order in range(FEWEST, most + 1)]

    @cached_property
    def through(self) -> float | None:
        """The chance to go through a cup tie."""
        if not self.contest.fixture.is_cup_tie:
            return None
        home = chance_through(self.setup(PER_MATCH))
        return home if self.side == Side.HOME else 1 - home

    def setup(self, order: int) -> Setup:
        at_home = self.side == Side.HOME
        return self.contest.setup(
            (order, self.rival_order) if at_home else (self.rival_order, order)
        )

    def outlook_for(self, order: int) -> Outlook:
        odds = odds_before(self.setup(order))
        win, loss = (odds.home, odds.away) if self.side == Side.HOME else (odds.away, odds.home)
        return Outlook(order, win, odds.draw, loss)


def preview(fixture: Fixture, club: Club, teamsheet: Teamsheet | None = None) -> Preview:
    """`fixture` must be taking orders, or this would give its weather away."""
    league, opponent = club.league, fixture.opponent_of(club)
    teamsheets = {club.pk: teamsheet or pick_team(club), opponent.pk: pick_team(opponent)}
    ratings = pyramid_ratings(league) if fixture.is_cup_tie else {}
    contest = Contest(league, fixture, teamsheets, ratings)
    if not takes_mini_times(league, fixture):
        return Preview(contest, club, None, PER_MATCH)
    own, rivals = (entry_of.get(league.season_id, each.pk).budget for each in (club, opponent))
    return Preview(contest, club, own, rivals.even_share)
