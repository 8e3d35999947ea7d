"""Kicking off: freeze the orders, play every match outside any transaction, store them once."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site import bulk, clock
from ftbl_site.bulk import save_all
from ftbl_site.prepared import Parameter, prepared
from leagues.club.teamsheets import Teamsheet, teamsheets_from
from leagues.matchday import absence, deadlines, settling, whistles
from leagues.matchday.contests import Contest, pyramid_ratings
from leagues.matchday.opening import open_orders
from leagues.matchday.orders import takes_mini_times
from leagues.matchday.rounds import Matchday, read_matchday
from leagues.models import Club, Entry, Fixture, League, Order, Tenure
from leagues.reports import scouting
from leagues.rules import mini_times
from leagues.rules.rule_sets import recipe_of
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

    @cached_property
    def matchday(self) -> Matchday:
        """Read here only for a round that `freeze` did not make, since `freeze` sets it."""
        day = read_matchday(self.league)
        return Matchday(day.date, self.fixtures, day.roster._replace(clubs=self.clubs), {})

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
        """A cup round needs only its own clubs'. Mini-times are spent by every rival's strength."""
        playing_clubs = [club for each in self.fixtures for club in (each.home, each.away)]
        clubs = playing_clubs if self.matchday.date.is_cup else self.clubs.values()
        return teamsheets_from(clubs, self.matchday.roster.players)

    @cached_property
    def strengths(self) -> dict[int, float]:
        return {club: sheet.strength for club, sheet in self.teamsheets.items()}

    @cached_property
    def later_opponents(self) -> dict[int, list[float]]:
        """The strength of each league opponent that a club has after this round."""
        opponents, strengths = defaultdict(list), self.strengths
        for home, away in _later_pairs(self.league.season_id, self.league.round_number):
            opponents[home].append(strengths[away])
            opponents[away].append(strengths[home])
        return opponents

    def _play(self, contest: Contest) -> None:
        fixture = contest.fixture
        home, away, match = fixture.home, fixture.away, fixture.match
        orders = self._spend(contest, home), self._spend(contest, away)
        setup = contest.setup(orders, (self._word(home), self._word(away)))
        assert match
        match.home, match.away = home.badge, away.badge
        if self.league.rule_set.has_calls:
            match.recipes = {"home": recipe_of(home.leaning), "away": recipe_of(away.leaning)}
        self.matchday.setups[fixture.pk] = playing.work_out(match, setup)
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
    day = read_matchday(league)
    if league.stage == Stage.ORDERS:
        league.stage = Stage.KICK_OFF
        league.stage_since = day.date.kicked_off_at = clock.now()
        bulk.save(league, ["stage", "stage_since"])
        bulk.save(day.date, ["kicked_off_at"])
        _freeze_choices(league, day)
    _seat_as_frozen(day)
    entries = {entry.club_id: entry for entry in _entries(league.season_id)}
    orders = {order.club_id: order for order in _orders(day.date.pk)}
    frozen = FrozenRound(league, day.roster.clubs, entries, orders, day.fixtures)
    frozen.matchday = day
    return frozen


@transaction.atomic
def store(frozen: FrozenRound) -> None:
    league = deadlines.claim(frozen.league.pk, Stage.KICK_OFF)
    if league is None or _date(league) != _date(frozen.league):
        return  # another worker stored this round first
    _store_matches(league, frozen)
    if league.skip and not _anyone_acted(league.pk):
        # Nobody waits for a whistle, and the clubs and players are still as they were read.
        league.season = frozen.matchday.date.season
        league.season.league = league
        settling.settle(league, frozen.matchday)
        return
    open_orders(league, ahead=1)
    whistles.end_with_the_people(league)
    deadlines.enter(league, Stage.PLAYING)


def _store_matches(league: League, frozen: FrozenRound) -> None:
    fixtures = frozen.fixtures
    if league.rule_set.has_calls:
        _appoint_callers(league, fixtures)
    matches = [fixture.match for fixture in fixtures if fixture.match]
    # Robots' timelines and plans are stored only while they are on show and slow to work out.
    is_slow = league.rule_set.has_calls and not league.skip
    kept = [each for each in fixtures if is_slow or not each.is_between_robots]
    start = playing.kick_off_and_end if league.skip else playing.kick_off
    start(matches, keep=[fixture.match for fixture in kept if fixture.match])
    save_all(Fixture, fixtures, ["home_expected", "away_expected", "home_tenure", "away_tenure"])
    save_all(Entry, frozen.entries.values(), ["mini_times_left", "matches_left"])
    league.pace_rules.note_kick_off(league)


def _appoint_callers(league: League, fixtures: list[Fixture]) -> None:
    """Read afresh, as a manager may have left or signed in while the matches were worked out."""
    people = dict(Tenure.objects.of(league).current().values_list("pk", "manager"))
    for fixture in fixtures:
        assert fixture.match
        fixture.match.home_caller_id = people.get(fixture.home_tenure_id or 0)
        fixture.match.away_caller_id = people.get(fixture.away_tenure_id or 0)


def _date(league: League) -> tuple[int | None, int]:
    return league.season_id, league.round_number


def _freeze_choices(league: League, day: Matchday) -> None:
    playing_clubs = {club for each in day.fixtures for club in (each.home_id, each.away_id)}
    tenures = _current_tenures(league.pk)
    for tenure in tenures:
        tenure.frozen_for = day.date
        tenure.frozen_choices = {name: getattr(tenure, name) for name in Tenure.CHOICES}
        if tenure.club_id in playing_clubs:
            tenure.lineup_played = True
            absence.count_silence(tenure)
    changed = ["frozen_for", "frozen_choices", "lineup_played", "has_acted", "silent_rounds"]
    save_all(Tenure, tenures, changed)


def _seat_as_frozen(day: Matchday) -> None:
    """Give the clubs, in memory, the managers and choices that they had at the kick-off."""
    tenures = {tenure.club_id: tenure for tenure in _frozen_tenures(day.date.pk)}
    for club in day.roster.clubs.values():
        if tenure := tenures.get(club.pk):
            club.tenure, club.manager_id = tenure, tenure.manager_id
            for name, choice in tenure.frozen_choices.items():
                setattr(tenure, name, choice)
        elif club.tenure_id or club.manager_id:
            club.tenure = club.manager = None


@prepared
def _current_tenures(league_id: Parameter) -> QuerySet[Tenure]:
    return Tenure.objects.of(league_id).current()


@prepared
def _anyone_acted(league_id: Parameter) -> QuerySet[Tenure, int]:
    """`actors` notes every write of a manager's, and his club's kick-off clears the note."""
    return (
        Tenure.objects.of(league_id).current().filter(has_acted=True).values_list("pk", flat=True)
    )


@prepared
def _frozen_tenures(round_id: Parameter) -> QuerySet[Tenure]:
    return Tenure.objects.filter(frozen_for=round_id)


@prepared
def _entries(season_id: Parameter) -> QuerySet[Entry]:
    return Entry.objects.filter(season=season_id)


@prepared
def _orders(round_id: Parameter) -> QuerySet[Order]:
    return Order.objects.filter(fixture__round=round_id)


@prepared
def _later_pairs(season_id: Parameter, number: Parameter) -> QuerySet[Fixture, tuple[int, int]]:
    later = Fixture.objects.filter(round__season=season_id, round__number__gt=number)
    return later.in_championships().values_list("home", "away")
