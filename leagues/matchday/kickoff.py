"""Kicking off: freeze the orders, play every match outside any transaction, store them once."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import F

from ftbl_site import clock
from ftbl_site.bulk import save_all
from leagues.club.teamsheets import Teamsheet, pick_teams
from leagues.matchday import deadlines
from leagues.matchday.contests import Contest, pyramid_ratings
from leagues.matchday.opening import open_orders
from leagues.matchday.orders import takes_mini_times
from leagues.models import Club, Entry, Fixture, League, Order, Round
from leagues.rules import mini_times
from leagues.rules.table import expected_points
from leagues.rules.timetable import Timetable
from matches import playing
from matches.engine.odds import odds_before
from matches.engine.teams import Side

Stage = League.Stage


def kick_off_round(league_id: int) -> None:
    if frozen := freeze(league_id):
        frozen.play()
        store(frozen)


@dataclass
class FrozenRound:
    league: League
    clubs: dict[int, Club]
    entries: dict[int, Entry]  # by club id, as are the orders
    orders: dict[int, Order]
    fixtures: list[Fixture]

    def play(self) -> None:
        ratings = pyramid_ratings(self.league) if self.fixtures[0].is_cup_tie else {}
        for fixture in self.fixtures:
            self._play(Contest(self.league, fixture, self.teamsheets, ratings))

    @cached_property
    def teamsheets(self) -> dict[int, Teamsheet]:
        return pick_teams(list(self.clubs.values()))

    @cached_property
    def strengths(self) -> dict[int, float]:
        return {club: sheet.strength for club, sheet in self.teamsheets.items()}

    @cached_property
    def later_opponents(self) -> dict[int, list[float]]:
        """The strength of each league opponent that a club has after this round."""
        later = Fixture.objects.exclude(division=None).filter(
            round__season=self.league.season_id, round__number__gt=self.league.round_number
        )
        opponents = defaultdict(list)
        for home, away in later.values_list("home", "away"):
            opponents[home].append(self.strengths[away])
            opponents[away].append(self.strengths[home])
        return opponents

    def _play(self, contest: Contest) -> None:
        fixture = contest.fixture
        home, away = fixture.home, fixture.away
        orders = self._spend(contest, home), self._spend(contest, away)
        setup = contest.setup(orders, (self._word(home), self._word(away)))
        assert fixture.match
        fixture.match.home, fixture.match.away = home.badge, away.badge
        playing.work_out(fixture.match, setup)
        odds = odds_before(setup)
        fixture.home_expected = expected_points(odds.home, odds.draw)
        fixture.away_expected = expected_points(odds.away, odds.draw)
        fixture.home_manager_id, fixture.away_manager_id = home.manager_id, away.manager_id

    def _spend(self, contest: Contest, club: Club) -> int:
        entry, spent = self.entries[club.pk], mini_times.PER_MATCH
        if takes_mini_times(self.league, contest.fixture):
            spent = self._order(contest, club, entry.budget)
        if not contest.fixture.is_cup_tie:
            entry.mini_times_left -= spent
            entry.matches_left -= 1
        return spent

    def _order(self, contest: Contest, club: Club, budget: mini_times.Budget) -> int:
        order = self.orders.get(club.pk)
        if order and order.mini_times:
            return order.mini_times
        if not club.is_robot:
            return mini_times.silent_order(budget, club.standing_order)
        home, away = contest.ratings
        edge = home / away if contest.fixture.side_of(club) == Side.HOME else away / home
        opponent = self.strengths[contest.fixture.opponent_of(club).pk]
        return mini_times.robot_order(budget, edge, opponent, self.later_opponents[club.pk])

    def _word(self, club: Club) -> str:
        return self.orders[club.pk].word if club.pk in self.orders else ""


@transaction.atomic
def freeze(league_id: int) -> FrozenRound | None:
    """A league that is kicking off already was left so by a crash, and is played afresh."""
    league = deadlines.claim(league_id, Stage.ORDERS, Stage.KICK_OFF)
    if league is None:
        return None
    if league.stage == Stage.ORDERS:
        league.stage, league.stage_since = Stage.KICK_OFF, clock.now()
        league.save(update_fields=["stage", "stage_since"])
        Round.objects.current(league).update(kicked_off_at=league.stage_since)
    clubs = {club.pk: club for club in league.clubs.all()}
    fixtures = list(Fixture.objects.in_round(league).select_related("match"))
    for fixture in fixtures:
        fixture.home, fixture.away = clubs[fixture.home_id], clubs[fixture.away_id]
    entries = {entry.club_id: entry for entry in Entry.objects.filter(season=league.season_id)}
    orders = Order.objects.filter(fixture__in=Fixture.objects.in_round(league))
    return FrozenRound(league, clubs, entries, {each.club_id: each for each in orders}, fixtures)


@transaction.atomic
def store(frozen: FrozenRound) -> None:
    league = deadlines.claim(frozen.league.pk, Stage.KICK_OFF)
    if league is None or _date(league) != _date(frozen.league):
        return  # another worker stored this round first
    matches = [fixture.match for fixture in frozen.fixtures if fixture.match]
    playing.kick_off(matches)
    if league.skip:
        playing.skip_to_the_end(match.pk for match in matches)
    save_all(
        Fixture, frozen.fixtures, ["home_expected", "away_expected", "home_manager", "away_manager"]
    )
    save_all(Entry, frozen.entries.values(), ["mini_times_left", "matches_left"])
    _count_silence(frozen)
    _count_sitting(league)
    open_orders(league, ahead=1)
    deadlines.enter(league, Stage.PLAYING)


def _date(league: League) -> tuple[int | None, int]:
    return league.season_id, league.round_number


def _count_silence(frozen: FrozenRound) -> None:
    playing_clubs = [club for each in frozen.fixtures for club in (each.home_id, each.away_id)]
    people = Club.objects.filter(pk__in=playing_clubs, manager__isnull=False)
    people.filter(pk__in=frozen.orders).update(silent_rounds=0)
    people.exclude(pk__in=frozen.orders).update(silent_rounds=F("silent_rounds") + 1)


def _count_sitting(league: League) -> None:
    if league.between_sittings:
        league.sitting_rounds_left = Timetable.from_json(league.timetable).rounds
    league.sitting_rounds_left = max(0, league.sitting_rounds_left - 1)
