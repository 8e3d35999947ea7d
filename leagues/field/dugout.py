"""The part of the Game Field that only one manager sees."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.field.briefings import Briefing, of_calls, of_formations, of_wheel
from leagues.ladder.rating import is_rated
from leagues.matchday import orders, seasons
from leagues.matchday.previews import Preview, preview
from leagues.models import Club, Entry, Fixture, League, Order, Rating
from leagues.models.lookups import entry_of, order_of, round_of
from leagues.reports.cup_runs import CupRun, cup_run
from leagues.rules.mini_times import FEWEST, MOST
from leagues.rules.money import prize
from leagues.rules.pyramid import LEVELS
from matches import reveal

MARKED_OPPONENTS = 2
# Expected points for each mini-time. Equal sides gain a little too, since fewer matches are drawn.
WORTH_SPENDING = 0.02


@dataclass
class Dugout:
    club: Club

    @cached_property
    def entry(self) -> Entry | None:
        return entry_of.first(self.club.league.season_id, self.club.pk)

    @property
    def division(self) -> int:
        """This season's: at its end the club already belongs to next season's."""
        return self.entry.division if self.entry else self.club.division

    @property
    def mini_times_left(self) -> int | None:
        league = self.club.league
        if self.entry is None or not league.format_rules.mini_times_a_match:
            return None
        only_ties_left = league.shape_rules.ends_in_cup and not self.entry.matches_left
        return None if only_ties_left else self.entry.mini_times_left

    @cached_property
    def cup_run(self) -> CupRun | None:
        return cup_run(self.club)

    @cached_property
    def cup_outlook(self) -> str:
        """Why it has no tie in a round of the cup that decides the season."""
        league = self.club.league
        if self.cup_run and round_of.get(league.season_id, league.round_number).is_cup:
            return self.cup_run.outlook
        return ""

    @cached_property
    def fixture(self) -> Fixture | None:
        return orders.open_fixture(self.club)

    @cached_property
    def match(self) -> reveal.Json | None:
        return reveal.summary(self.fixture.match) if self.fixture and self.fixture.match else None

    @cached_property
    def preview(self) -> Preview | None:
        return preview(self.fixture, self.club) if self.fixture else None

    @cached_property
    def briefing(self) -> Briefing:
        """For the fixture that is taking orders."""
        if self.preview is None:
            return {}
        setup = self.preview.setup(self.preview.usual_order)
        first = (
            {"firstMatch": True}
            if self.is_first_order and self.club.league.allows.suggests_more
            else {}
        )
        return (
            of_wheel(setup) | of_formations(setup) | first | self._of_calls(self.preview.opponent)
        )

    @property
    def briefings(self) -> dict[int | None, Briefing]:
        """By match: his next, and with calls the one that he is playing now."""
        league = self.club.league
        found = {self.fixture.match_id: self.briefing} if self.fixture else {}
        if league.rule_set.has_calls and league.stage == League.Stage.PLAYING:
            for fixture in _in_round(league.season_id, league.round_number, self.club.pk):
                found[fixture.match_id] = self._of_calls(fixture.opponent_of(self.club))
        return found

    @cached_property
    def order(self) -> Order | None:
        return order_of.first(self.fixture.pk, self.club.pk) if self.fixture else None

    @property
    def chosen(self) -> int | None:
        if self.order and self.order.mini_times:
            return self.order.mini_times
        return self.preview.usual_order if self.preview else None

    @property
    def advice(self) -> str:
        """What the figures under the orders come to, in words."""
        assert self.preview
        if self.preview.budget and self.preview.budget.matches == 1:
            return "None carry over to next season."
        fewest, most = (self.preview.outlook_for(order).points for order in (FEWEST, MOST))
        if most < fewest:
            return "You are the underdog, so fewer suit you."
        if most - fewest > WORTH_SPENDING * (MOST - FEWEST):
            return "You are the favourite, so more suit you."
        return "It makes little difference here."

    @cached_property
    def is_first_order(self) -> bool:
        return not _other_order(self.club.pk, self.fixture.pk if self.fixture else 0)

    @property
    def is_newcomer(self) -> bool:
        """Its manager has yet to give an order here."""
        is_over = self.club.league.stage == League.Stage.FINISHED
        return not is_over and self.is_first_order and self.order is None

    @property
    def unaffordable(self) -> range:
        return range(len(self.preview.choices) + 1 if self.preview else 1, MOST + 1)

    @property
    def next_opponents(self) -> list[int]:
        pairs = _next_pairs(self.club.league.season_id, self.club.pk)
        return [away if home == self.club.pk else home for home, away in pairs]

    @property
    def last_result(self) -> Fixture | None:
        played = Fixture.objects.of(self.club).settled().exclude(match=None)
        this_season = played.filter(round__season=self.club.league.season_id)
        return this_season.select_related("home", "away").order_by("round__number").last()

    @property
    def prize(self) -> int | None:
        if self.entry is None or self.entry.place is None:
            return None
        clubs = self.entry.season.sizes[self.division - 1]
        return prize(self.division, self.entry.place, clubs)

    @cached_property
    def next_level(self) -> int:
        return seasons.next_level(self.club.league)

    @property
    def rating(self) -> Rating | None:
        """Where this league can move it."""
        rated = is_rated(self.club.league)
        return Rating.objects.filter(manager=self.club.manager_id).first() if rated else None

    @property
    def is_at_top_level(self) -> bool:
        return self.club.league.level == LEVELS[-1]

    def _of_calls(self, rival: Club) -> Briefing:
        if not self.club.league.rule_set.has_calls:
            return {}
        rival.league = self.club.league
        return of_calls(self.club.manager_id, rival)


@prepared
def _other_order(club_id: Parameter, fixture_id: Parameter) -> QuerySet[Order, int]:
    others = Order.objects.filter(club=club_id).exclude(fixture=fixture_id)
    return others.values_list("pk", flat=True)[:1]


@prepared
def _in_round(season_id: Parameter, number: Parameter, club_id: Parameter) -> QuerySet[Fixture]:
    own = Fixture.objects.of(club_id).filter(round__season=season_id, round__number=number)
    return own.select_related("home", "away")


@prepared
def _next_pairs(season_id: Parameter, club_id: Parameter) -> QuerySet[Fixture, tuple[int, int]]:
    ahead = Fixture.objects.of(club_id).filter(round__season=season_id, round__kicked_off_at=None)
    return ahead.order_by("round__number").values_list("home", "away")[:MARKED_OPPONENTS]
