"""Whole seasons of each shape, through the real draw, pairing and finish."""

from collections import Counter
from datetime import time
from itertools import pairwise
from random import Random

import pytest

from ftbl_site import clock
from leagues.hosting import joining
from leagues.matchday import competitions, seasons
from leagues.models import Fixture, League, LedgerLine, Trophy
from leagues.reports.brackets import brackets, tables
from leagues.reports.history import trophies_of
from leagues.reports.standings import all_standings, division_table, forecast
from leagues.rules import weather
from leagues.rules.shapes import OFFERED
from leagues.rules.timetable import Timetable
from tests.support.leagues import pyramid

Stage = League.Stage


def decide_by_dice(league, seed):
    """Settle every round with low scores, so that many are level, and play no match."""
    random = Random(seed)
    for date in league.season.rounds.all():
        fixtures = list(date.fixtures.select_related("competition"))
        for fixture in fixtures:
            home, away = random.randrange(2), random.randrange(2)
            level = random.choice(["home", "away"]) if fixture.is_cup_tie else ""
            fixture.home_goals, fixture.away_goals = home, away
            fixture.home_expected = fixture.away_expected = 1
            fixture.winner = "home" if home > away else "away" if away > home else level
        fields = ["home_goals", "away_goals", "home_expected", "away_expected", "winner"]
        Fixture.objects.bulk_update(fixtures, fields)
        date.settled_at = clock.now()
        date.save()
        competitions.advance(league, date)
    return league.season


def clubs_of(fixtures):
    return [club for each in fixtures for club in (each.home_id, each.away_id)]


@pytest.mark.parametrize("clubs", range(2, 25))
@pytest.mark.parametrize("shape", OFFERED)
def test_a_season_of_any_shape_and_size_is_sound(host, shape, clubs):
    season = decide_by_dice(host.league(clubs=clubs, shape=shape, legs=1), seed=clubs)
    order = all_standings(season)

    assert [each.line.place for each in order] == [*range(1, clubs + 1)]
    assert len({each.club for each in order}) == clubs
    assert order[0].club == (season.cup or season.competitions.get()).winner
    for date in season.rounds.prefetch_related("fixtures"):
        assert set(Counter(clubs_of(date.fixtures.all())).values()) == {1}, date
    for bracket in brackets(season):
        beaten = set()
        for tie in bracket.competition.fixtures.order_by("round__number"):
            assert not beaten & {tie.home_id, tie.away_id}
            beaten |= {tie.home_id, tie.away_id} - {tie.winner_id}
        entered = set(bracket.competition.draw.exclude(club=None).values_list("club", flat=True))
        assert entered - beaten == {bracket.winner.pk}
    for table in tables(season):
        lines = [each.line for each in table.standings]
        for above, below in pairwise(lines):
            assert (above.points > below.points) != bool(above.decided_by)


@pytest.mark.parametrize("clubs", [4, 6, 10, 12, 18, 24])
def test_the_plate_takes_exactly_those_who_lose_their_first_match(host, clubs):
    season = decide_by_dice(host.league(clubs=clubs, shape="cup"), seed=1)
    first = {}
    for tie in season.cup.fixtures.order_by("-round__number"):
        first |= {club: club == tie.winner_id for club in clubs_of([tie])}
    plate = season.competitions.get(shape="plate")
    assert set(clubs_of(plate.fixtures.all())) == {club for club in first if not first[club]}


@pytest.mark.parametrize("clubs", [4, 7, 8, 13, 24])
def test_the_groups_send_on_the_clubs_that_their_tables_mark(host, clubs):
    season = decide_by_dice(host.league(clubs=clubs, shape="groups", legs=1), seed=1)
    standings = [each for table in tables(season) for each in table.standings]
    for shape, places in ("cup", {1, 2}), ("plate", {3, 4}):
        marked = {each.club.pk for each in standings if each.zone == shape}
        assert marked == {each.club.pk for each in standings if each.line.place in places}
        assert marked == set(clubs_of(Fixture.objects.filter(competition__shape=shape)))


@pytest.mark.parametrize("rules", ["standard", "touchline"])
@pytest.mark.parametrize("format", ["wheel", "pitch"])
def test_groups_and_their_ties_are_played_out_in_each_format_and_rules(host, format, rules):
    league = host.league(clubs=4, shape="groups", legs=1, format=format, rules=rules)
    season = host.play_season(league).season
    ties = Fixture.objects.filter(competition__division=None).order_by("slot")
    assert [tie.match.title for tie in ties] == [
        "Sunday League · Cup final",
        "Sunday League · Plate final",
    ]
    places = dict(season.entries.values_list("club", "place"))
    assert [places[tie.winner_id] for tie in ties] == [1, 3]


def test_each_club_has_a_budget_for_the_matches_of_its_own_group(host):
    league = host.league(clubs=7, shape="groups", legs=1)
    budgets = league.season.entries.values_list("matches_left", "mini_times_left")
    assert Counter(budgets) == {(3, 9): 4, (2, 6): 3}
    assert set(host.play_season(league).season.entries.values_list("matches_left")) == {(0,)}


def test_the_groups_share_one_stock_of_weather(host):
    season = host.league(clubs=7, shape="groups", legs=1).season
    assert Counter(Fixture.objects.values_list("passive", flat=True)) == weather.stock(9)
    assert sum(forecast(season, 1).values()) == 6


@pytest.mark.parametrize("shape", ["cup", "groups"])
def test_a_manager_who_leaves_in_mid_cup_stops_nothing(host, owner, member, shape):
    league = host.league(owner, member, clubs=4, shape=shape, legs=1, public=False)
    host.play_round(league, league.season.rounds.count() - 1)
    club = league.clubs.get(manager=member)
    host.order(league, member, ready=False)
    joining.leave(league, member)
    assert host.play_season(league).season.cup_winner
    assert Fixture.objects.in_round(league).of(club).settled().exists()


def test_the_cup_is_its_winners_only_trophy(host, owner, member):
    league = host.play_season(host.league(owner, member, clubs=2, shape="groups", legs=1))
    trophies = Trophy.objects.values_list("manager", "kind")
    assert list(trophies) == [(league.season.cup_winner.manager_id, "cup")]


def test_a_season_keeps_its_shape_when_the_next_has_another(host, owner):
    league = host.play_season(host.league(owner, shape="cup"))
    League.objects.update(shape="league")
    seasons.play_again(league)
    host.until(league, Stage.ORDERS)
    first, second = league.seasons.all()
    assert all_standings(first)[0].reached == "Cup winners"
    assert second.cup is None


def test_the_plates_winner_is_placed_above_all_its_other_clubs(host):
    season = decide_by_dice(host.league(clubs=12, shape="cup"), seed=1)
    assert [each.reached for each in all_standings(season)] == [
        *("Cup winners", "Cup final", *["Cup semi-finals"] * 2, *["Cup quarter-finals"] * 2),
        *("Plate winners", "Plate final", *["Plate semi-finals"] * 2),
        *["Plate quarter-finals"] * 2,
    ]


def test_a_latecomer_gets_a_club_that_still_has_a_tie_to_play(host, owner, make_user):
    league = host.play_round(host.league(owner, clubs=8, shape="cup", public=False), 2)
    finalists = set(clubs_of(Fixture.objects.in_round(league)))
    free = finalists - {owner.clubs.get().pk}
    assert {joining.join(league, make_user(f"Late {each}")).pk for each in free} == free


def test_wages_fall_due_with_each_tie_of_a_cup_that_is_the_whole_season(host):
    host.play_season(host.league(clubs=4, shape="cup", management=True))
    assert LedgerLine.objects.filter(kind=LedgerLine.Kind.WAGES).count() == 2 * 4


def test_a_scheduled_cup_takes_a_sitting_for_each_round(host, owner):
    fridays = Timetable((4,), (time(16),), "UTC", 1)
    season = host.play_season(host.league(owner, clubs=8, shape="cup", timetable=fridays)).season
    kick_offs = [date.kicked_off_at for date in season.rounds.all()]
    assert [(later - earlier).days for earlier, later in pairwise(kick_offs)] == [7, 7]


def test_only_a_round_with_a_match_counts_as_silence(host, owner):
    league = host.play_round(host.league(owner, clubs=pyramid(3), shape="groups", legs=1), 3)
    assert league.clubs.get(manager=owner).tenure.silent_rounds == 2


class TestPlayOffs:
    @pytest.fixture
    def season(self, host):
        league = host.league(clubs=pyramid(8, 8, 8), legs=1, play_offs=True)
        decide_by_dice(league, seed=1)
        seasons.finish(league)
        return league.season

    def test_they_end_the_season(self, season):
        names = [date.name for date in season.rounds.all()]
        assert names[-3:] == ["Round 7", "Play-off semi-finals", "Play-off final"]

    def test_the_next_four_meet_at_the_ground_of_the_higher(self, season):
        place = dict(season.entries.values_list("club", "place"))
        ties = season.competitions_of(3)[1].fixtures.order_by("round", "slot")
        *semi_finals, final = [(place[tie.home_id], place[tie.away_id]) for tie in ties]
        assert semi_finals == [(2, 5), (3, 4)]
        assert final[0] < final[1]

    def test_their_winner_takes_the_last_place_up(self, season):
        promoted = season.entries.filter(division=2, next_division=1).order_by("place")
        winners = [each.winner for each in season.competitions_of(2)]
        assert [entry.club for entry in promoted] == winners
        assert [each.club for each in division_table(season, 2) if each.zone == "up"] == winners

    def test_the_divisions_keep_their_sizes(self, season):
        assert Counter(season.league.clubs.values_list("division", flat=True)) == {1: 8, 2: 8, 3: 8}

    def test_winning_them_is_a_promotion_and_no_cup(self, season):
        entry = season.entries.get(club=season.competitions_of(2)[1].winner)
        cups = ["cup"] if season.cup_winner == entry.club else []
        assert [trophy.kind for trophy in trophies_of(entry)] == ["promotion", *cups]
