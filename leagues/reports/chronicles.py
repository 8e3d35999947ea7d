"""One club's season as a story: its headlines, its rival and what hangs on its next match.

Nothing is stored. It is read from settled fixtures, in a few queries however long the career.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet

from leagues.models import Club, Entry, Fixture, Player, PlayerSeason, Season
from leagues.reports.backstories import backstory
from leagues.reports.club_records import Record, club_records
from leagues.reports.scoresheets import Scoresheet, scoresheet
from leagues.rules import pyramid
from leagues.rules.shapes import CUP, PLATE, PLAY_OFFS, SHAPES
from leagues.rules.story import billing, games, rivals
from leagues.rules.story.angles import Occasion
from leagues.rules.story.backstory import Backstory
from leagues.rules.story.games import Contest, Game, Goal
from leagues.rules.story.headlines import Headline, headline
from leagues.rules.story.races import Cutoffs, Prize, Race
from leagues.rules.table import Line
from matches.models import Match

CONTESTS = {CUP: Contest.CUP, PLATE: Contest.PLATE, PLAY_OFFS: Contest.PLAY_OFF}


class Article(NamedTuple):
    headline: Headline
    fixture: Fixture
    hero: Player | None


@dataclass(frozen=True)
class Chronicle:
    club: Club
    season: Season
    _races: dict[int, Race] = field(default_factory=dict, compare=False)

    @cached_property
    def all_time(self) -> list[Game]:
        """Every match of the club's, up to this season's last."""
        own = Fixture.objects.of(self.club).filter(round__season__number__lte=self.season.number)
        return games_of(own, [self.club.pk])[self.club.pk]

    @cached_property
    def played(self) -> list[Game]:
        return [game for game in self.all_time if game.season == self.season.number]

    @cached_property
    def entries(self) -> dict[int, Entry]:
        """The season's, by club, in the order of their lots."""
        entries = self.season.entries.select_related("club").order_by("lot")
        return {entry.club_id: entry for entry in entries}

    @property
    def entry(self) -> Entry:
        return self.entries[self.club.pk]

    @cached_property
    def names(self) -> dict[int, str]:
        return {pk: entry.club.name for pk, entry in self.entries.items()}

    @cached_property
    def rival(self) -> rivals.Rival:
        entries = Entry.objects.filter(
            season__league=self.season.league_id, season__number__lte=self.season.number
        )
        seasons = defaultdict(list)
        for number, *entrant in entries.values_list("season__number", *rivals.Entrant._fields):
            seasons[number].append(rivals.Entrant._make(entrant))
        return rivals.rival(self.club.pk, seasons, self.names)

    @property
    def rival_club(self) -> Club:
        return self.entries[self.rival.club].club

    def meetings(self, opponent: int) -> list[Game]:
        return [game for game in self.all_time if game.opponent_id == opponent]

    @property
    def against_rival(self) -> Line[int]:
        return games.tally(self.meetings(self.rival.club))

    @cached_property
    def records(self) -> list[Record]:
        return club_records(self.club, self.all_time, self.season.number)

    def race(self, after_round: int | None = None) -> Race | None:
        """Its division's table after a round, or as it stands. None where no table decides."""
        if self.season.shape_rules.ends_in_cup:
            return None
        number = self._scores.last_round if after_round is None else after_round
        if number not in self._races:
            lines = self._scores.table(number)
            matches = self.season.shape_rules.table_matches(len(lines), self.season.league.legs)
            self._races[number] = Race(lines, self.club.pk, matches, self._cutoffs)
        return self._races[number]

    @property
    def eve_of_last_day(self) -> Race | None:
        return self.race(self._scores.last_round - 1)

    @cached_property
    def squad(self) -> list[Player]:
        """All who played, as old as they were then. Those who played most come first."""
        return [spell.player_then for spell in self._spells]

    @cached_property
    def backstory(self) -> Backstory:
        return backstory(self.club, self.season, self._spells, self.all_time)

    def articles(self, played: Sequence[Game]) -> list[Article]:
        fixtures = Fixture.objects.select_related("match", "round", "competition", "home", "away")
        by_id = fixtures.in_bulk([game.fixture_id for game in played])
        players, articles = {player.name: player for player in self.squad}, []
        for game in played:
            fixture = by_id[game.fixture_id]
            told = headline(self._occasion(game, goals_of(fixture.match, game)))
            articles.append(Article(told, fixture, players.get(told.hero)))
        return articles

    def billing(self, fixture: Fixture) -> list[billing.Billing]:
        """What the club's next match means, the weightiest first."""
        opponent = fixture.away_id if fixture.home_id == self.club.pk else fixture.home_id
        contest = CONTESTS.get(fixture.competition.shape, Contest.LEAGUE)
        if contest != Contest.LEAGUE:
            to_final = fixture.round.steps - fixture.round.step
            stakes = billing.knockout_billing(contest, to_final, self._above(opponent))
        else:
            stakes = billing.league_billing(race, opponent) if (race := self.race()) else None
        grudge = billing.rival_billing(self._rivalry(opponent), self.meetings(opponent))
        reunion = billing.reunion_billing(self.backstory.jobs.get(self.club.tenure_id), opponent)
        bills = [each for each in (stakes, grudge, reunion) if each]
        return bills or list(filter(None, [billing.form_billing(self.played)]))

    def _occasion(self, game: Game, goals: Sequence[Goal]) -> Occasion:
        before = self.all_time[: self.all_time.index(game)]
        in_table = game.contest == Contest.LEAGUE
        has_history = bool(before) and before[0].season < game.season
        return Occasion(
            club=self.club.name,
            game=game,
            goals=goals,
            earlier=[each for each in before if each.season == game.season],
            before=self.race(game.round - 1) if in_table else None,
            after=self.race(game.round) if in_table else None,
            rivalry=self._rivalry(game.opponent_id),
            divisions_above=self._above(game.opponent_id),
            record_win=max(each.margin for each in before) if has_history else 0,
            backstory=self.backstory,
        )

    def _rivalry(self, opponent: int) -> str:
        if self.names[opponent] in rivals.neighbours(self.club.name):
            return "derby"
        return "rival" if opponent == self.rival.club else ""

    def _above(self, opponent: int) -> int:
        return self.entry.division - self.entries[opponent].division

    @cached_property
    def _spells(self) -> list[PlayerSeason]:
        spells = self.season.records.filter(club=self.club).select_related("player")
        return list(spells.order_by("-appearances", "player"))

    @cached_property
    def _scores(self) -> Scoresheet:
        return scoresheet(self.season, self.entry.division)

    @cached_property
    def _cutoffs(self) -> Cutoffs:
        sizes, division = self.season.sizes, self.entry.division
        up = pyramid.promotion_places(sizes, division, self.season.play_offs)
        down = pyramid.swaps(sizes, division)
        last_places = {
            Prize.TITLE: 1,
            Prize.PROMOTION: max(up.automatic, default=0),
            Prize.PLAY_OFFS: max(up.play_offs, default=0),
            Prize.SAFETY: down and sizes[division - 1] - down,
        }
        return {prize: place for prize, place in last_places.items() if place}


def games_of(fixtures: QuerySet[Fixture], clubs: Iterable[int]) -> dict[int, list[Game]]:
    """The settled ones among these fixtures, in order, as each of these clubs saw them."""
    played: dict[int, list[Game]] = {club: [] for club in clubs}
    rows = (
        fixtures.filter(home_goals__isnull=False)
        .order_by("round__season__number", "round__number")
        .values(
            *("pk", "winner", "competition__shape", "round__season__number"),
            *("round__number", "round__step", "round__steps"),
            *("home", "home__name", "home_goals", "home_expected", "home_tenure"),
            *("away", "away__name", "away_goals", "away_expected", "away_tenure"),
        )
    )
    for row in rows:
        for side, other in ("home", "away"), ("away", "home"):
            if row[side] in played:
                played[row[side]].append(_game(row, side, other))
    return played


def goals_of(match: Match | None, game: Game) -> list[Goal]:
    """For a settled match. A shoot-out's kicks are not goals."""
    side = "home" if game.at_home else "away"
    return [
        Goal(event["goal"]["side"] == side, event["goal"]["name"], event.get("minute"))
        for event in (match.timeline if match else [])
        if event.get("goal")
    ]


def _game(row: Any, side: str, other: str) -> Game:
    shape, step, steps = row["competition__shape"], row["round__step"], row["round__steps"]
    return Game(
        fixture_id=row["pk"],
        season=row["round__season__number"],
        round=row["round__number"],
        opponent_id=row[other],
        opponent=row[f"{other}__name"],
        at_home=side == "home",
        scored=row[f"{side}_goals"],
        conceded=row[f"{other}_goals"],
        won=row["winner"] == side,
        lost=row["winner"] == other,
        contest=CONTESTS.get(shape, Contest.LEAGUE),
        stage=SHAPES[shape].stage_name(step, steps),
        rounds_to_final=steps - step,
        expected=row[f"{side}_expected"],
        tenure=row[f"{side}_tenure"],
    )
