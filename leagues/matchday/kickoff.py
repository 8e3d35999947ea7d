"""Kicking off: freeze the orders, play every match outside any transaction, store them once."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from ftbl_site import clock
from ftbl_site.bulk import save_all
from leagues.club.teamsheets import Teamsheet, pick_teams
from leagues.matchday import absence, deadlines, whistles
from leagues.matchday.contests import Contest, pyramid_ratings
from leagues.matchday.opening import open_orders
from leagues.matchday.orders import takes_mini_times
from leagues.models import Club, Entry, Fixture, League, Order, Round, Tenure
from leagues.reports import scouting
from leagues.rules import mini_times
from leagues.rules.table import expected_points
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
        ratings = pyramid_ratings(self.league) if self._has_cup_ties else {}
        people = [club.manager_id for club in self.clubs.values()]
        newcomers = scouting.new_to_calls(people) if self.league.rule_set.has_calls else set()
        for fixture in self.fixtures:
            is_a_first = bool(newcomers & {fixture.home.manager_id, fixture.away.manager_id})
            self._play(Contest(self.league, fixture, self.teamsheets, ratings, is_a_first))

    @property
    def _has_cup_ties(self) -> bool:
        return any(fixture.is_cup_tie for fixture in self.fixtures)

    @cached_property
    def teamsheets(self) -> dict[int, Teamsheet]:
        return pick_teams(list(self.clubs.values()))

    @cached_property
    def strengths(self) -> dict[int, float]:
        return {club: sheet.strength for club, sheet in self.teamsheets.items()}

    @cached_property
    def later_opponents(self) -> dict[int, list[float]]:
        """The strength of each league opponent that a club has after this round."""
        later = Fixture.objects.in_championships().filter(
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
        plans = self.league.rule_set.plans(setup, home.leaning, away.leaning)
        playing.work_out(fixture.match, setup, plans)
        odds = odds_before(setup)
        fixture.home_expected = expected_points(odds.home, odds.draw)
        fixture.away_expected = expected_points(odds.away, odds.draw)
        fixture.home_tenure_id, fixture.away_tenure_id = home.tenure_id, away.tenure_id

    def _spend(self, contest: Contest, club: Club) -> int:
        entry, spent = self.entries[club.pk], mini_times.PER_MATCH
        if takes_mini_times(self.league, contest.fixture):
            spent = self._order(contest, club, entry.budget)
            entry.mini_times_left -= spent
        if not contest.knockout:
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
    """A league found at the kick-off stage was left there by a crash, and is played again."""
    league = deadlines.claim(league_id, Stage.ORDERS, Stage.KICK_OFF)
    if league is None:
        return None
    date = Round.objects.current(league).get()
    fixtures = list(date.fixtures.select_related("match", "competition").order_by("slot"))
    if league.stage == Stage.ORDERS:
        league.stage = Stage.KICK_OFF
        league.stage_since = date.kicked_off_at = clock.now()
        league.save(update_fields=["stage", "stage_since"])
        date.save(update_fields=["kicked_off_at"])
        _freeze_choices(league, date, fixtures)
    clubs = _clubs_as_frozen(league, date)
    for fixture in fixtures:
        fixture.home, fixture.away = clubs[fixture.home_id], clubs[fixture.away_id]
    entries = {entry.club_id: entry for entry in Entry.objects.filter(season=league.season_id)}
    orders = Order.objects.filter(fixture__round=date)
    return FrozenRound(league, clubs, entries, {each.club_id: each for each in orders}, fixtures)


@transaction.atomic
def store(frozen: FrozenRound) -> None:
    league = deadlines.claim(frozen.league.pk, Stage.KICK_OFF)
    if league is None or _date(league) != _date(frozen.league):
        return  # another worker stored this round first
    matches = [fixture.match for fixture in frozen.fixtures if fixture.match]
    if league.rule_set.has_calls:
        _appoint_callers(league, frozen.fixtures)
    playing.kick_off(matches)
    if league.skip:
        playing.skip_to_the_end(match.pk for match in matches)
    save_all(
        Fixture, frozen.fixtures, ["home_expected", "away_expected", "home_tenure", "away_tenure"]
    )
    save_all(Entry, frozen.entries.values(), ["mini_times_left", "matches_left"])
    league.pace_rules.note_kick_off(league)
    open_orders(league, ahead=1)
    whistles.end_with_the_people(league)
    deadlines.enter(league, Stage.PLAYING)


def _appoint_callers(league: League, fixtures: list[Fixture]) -> None:
    """Read afresh, as a manager may have left or signed in while the matches were worked out."""
    people = dict(Tenure.objects.of(league).current().values_list("pk", "manager"))
    for fixture in fixtures:
        assert fixture.match
        fixture.match.home_caller_id = people.get(fixture.home_tenure_id or 0)
        fixture.match.away_caller_id = people.get(fixture.away_tenure_id or 0)


def _date(league: League) -> tuple[int | None, int]:
    return league.season_id, league.round_number


def _freeze_choices(league: League, date: Round, fixtures: list[Fixture]) -> None:
    playing_clubs = {club for each in fixtures for club in (each.home_id, each.away_id)}
    tenures = list(Tenure.objects.of(league).current())
    for tenure in tenures:
        tenure.frozen_for = date
        tenure.frozen_choices = {name: getattr(tenure, name) for name in Tenure.CHOICES}
        if tenure.club_id in playing_clubs:
            tenure.lineup_played = True
            absence.count_silence(tenure)
    changed = ["frozen_for", "frozen_choices", "lineup_played", "has_acted", "silent_rounds"]
    save_all(Tenure, tenures, changed)


def _clubs_as_frozen(league: League, date: Round) -> dict[int, Club]:
    """With the managers and choices that they had at the kick-off. These are never saved."""
    tenures = {tenure.club_id: tenure for tenure in date.tenures.all()}
    clubs = {club.pk: club for club in league.clubs.all()}
    for club in clubs.values():
        club.tenure = tenure = tenures.get(club.pk)
        club.manager_id = tenure.manager_id if tenure else None
        for name, choice in tenure.frozen_choices.items() if tenure else ():
            setattr(tenure, name, choice)
    return clubs
