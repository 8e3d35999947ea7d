from collections import Counter
from datetime import time

import pytest

from leagues import tasks
from leagues.hosting import owning
from leagues.matchday import seasons
from leagues.models import Fixture, League
from leagues.reports.standings import division_table
from leagues.rules.timetable import Timetable
from leagues.rules.weather import stock
from tests.support.leagues import pyramid

Stage = League.Stage


def test_each_championship_gets_its_own_stock_of_weathers(host):
    host.league(clubs=pyramid(8, 5))
    for division, matches in (1, 56), (2, 20):
        drawn = Fixture.objects.filter(competition__division=division).values_list(
            "passive", flat=True
        )
        assert Counter(drawn) == +stock(matches)


def test_a_season_ends_with_places_and_prizes_and_can_be_played_again(host, owner):
    league = host.play_season(host.league(owner, legs=1, public=False))
    table = division_table(league.season, 1)
    assert [standing.entry.place for standing in table] == [1, 2, 3, 4]
    assert table[0].club.cash > table[-1].club.cash
    assert league.due_at is None
    seasons.play_again(league)
    seasons.play_again(league)
    host.until(league, Stage.ORDERS)
    assert (league.season.number, league.clubs.filter(manager=owner).count()) == (2, 1)


def test_a_season_in_play_cannot_be_restarted(host, owner):
    with pytest.raises(seasons.SeasonNotOver):
        seasons.play_again(host.play_round(host.league(owner)))


def test_ending_a_season_twice_with_a_tie_on_the_promotion_line_moves_each_club_once(host):
    league = host.league(clubs=pyramid(4, 4, 4), legs=1)
    host.play_round(league, league.season.rounds.count() - 1)
    host.kick_off(league)
    for fixture in Fixture.objects.in_round(league):
        fixture.match.timeline[-1] |= {"score": {"home": 0, "away": 0}, "winner": "home"}
        fixture.match.save()
    Fixture.objects.settled().in_championships().update(home_goals=0, away_goals=0)
    Fixture.objects.in_championships().settled().update(winner="")
    host.step(league)
    tasks.settle_round(league.pk)
    moves = Counter((e.division, e.club.division) for e in league.season.entries.all())
    assert moves == {(1, 1): 3, (1, 2): 1, (2, 1): 1, (2, 2): 2, (2, 3): 1, (3, 2): 1, (3, 3): 3}
    assert host.until(league, Stage.ORDERS).season.sizes == [4, 4, 4]


def test_luck_is_points_won_less_points_expected(host):
    league = host.play_round(host.league(clubs=2))
    fixture = Fixture.objects.settled().get()
    luck = {standing.club: standing.luck for standing in division_table(league.season, 1)}
    points = {"home": 3, "": 1, "away": 0}[fixture.winner]
    assert luck[fixture.home] == pytest.approx(points - fixture.home_expected)
    assert 2 < fixture.home_expected + fixture.away_expected < 3


def test_silence_is_counted_afresh_each_season_so_the_count_cannot_outgrow_its_column(host, owner):
    weekly = Timetable((4,), (time(16),), "UTC")
    league = host.play_season(host.league(owner, clubs=2, timetable=weekly))
    assert owner.clubs.get().tenure.silent_rounds == 2
    host.until(league, Stage.ORDERS)
    assert owner.clubs.get().tenure.silent_rounds == 0


@pytest.mark.parametrize("paused", [True, False])
def test_no_manager_can_hurry_a_scheduled_leagues_next_season(host, owner, member, paused):
    weekly = Timetable((4,), (time(16),), "UTC")
    league = host.play_season(host.league(owner, member, clubs=2, timetable=weekly))
    owning.set_paused(league, paused)
    with pytest.raises(seasons.NotYet):
        seasons.play_again(league, by=member.clubs.get())
