"""A toy format, pace and shape: each is one class and one line, and then plays a season."""

from datetime import timedelta

import pytest
from django.urls import reverse

from leagues.models import Fixture, League
from leagues.rules import formats, weather
from leagues.rules.formats import LeagueFormat
from leagues.rules.paces import PACES
from leagues.rules.paces.base import Pace
from leagues.rules.shapes import SHAPES
from leagues.rules.shapes.base import Shape
from matches.engine.verify import disagreements
from tests.support.coin_format import COIN, CoinEngine, CoinSetup
from tests.support.routes import league_addresses


class Coin(LeagueFormat):
    match_format = COIN
    offer = "One toss decides it."
    tie_break = "on the toss"
    first_steps = (("Press Ready.", "There is nothing else to do."),)
    round_seconds = (10, 40)

    def setup(self, sides, orders, words):
        return CoinSetup(*sides.teams, *words)


class Hourly(Pace):
    label = "Hourly"
    offer = "A round every hour."

    def kick_off_time(self, league, managers):
        return league.stage_since + timedelta(hours=1)


class Swiss(Shape):
    """Three rounds, each between neighbours in the table so far."""

    label = "Swiss"
    offer = "Three rounds against your neighbours."

    def rounds(self, clubs, legs):
        return 3

    def table_matches(self, clubs, legs):
        return 3

    def pair(self, progress, random):
        order = self._order(progress)
        yield list(zip(order[::2], order[1::2], strict=True))

    def winner(self, progress):
        return self._order(progress)[0]

    def _order(self, progress):
        return [line.club for line in self.tables(progress)[0]]


@pytest.fixture
def coin():
    formats.register(Coin(), CoinEngine())
    yield
    formats.unregister("coin")


def host_through_the_form(client, owner, **choices):
    client.force_login(owner)
    page = client.get(reverse("league_new"))
    for value in choices.values():
        assert f'value="{value}"' in page.text
    fields = {name: value for name, value in page.context["form"].data.items() if value}
    client.post(reverse("league_new"), fields | {"clubs": 4, "legs": 1} | choices)
    league = League.objects.get()
    client.post(reverse("league_start", args=[league.slug]))
    return league


def broken_pages(client, league, owner):
    client.raise_request_exception = False
    paths = league_addresses(league, owner.clubs.get())
    return [path for path in paths if client.get(path).status_code >= 500]


def test_a_third_format_plays_a_season_that_can_be_seen_and_verified(coin, client, host, owner):
    league = host.play_round(host_through_the_form(client, owner, format="coin", rules="standard"))
    assert not broken_pages(client, league, owner)
    assert host.play_season(league).season.competitions.get().winner
    document = client.get(f"/api/v1/matches/{Fixture.objects.last().match_id}").json()
    assert (document["format"], disagreements(document)) == ("coin", [])


def test_a_new_pace_says_when_rounds_kick_off(monkeypatch, client, host, clock, owner):
    monkeypatch.setitem(PACES, "hourly", Hourly())
    league = host.play_round(host_through_the_form(client, owner, pace="hourly"))
    assert host.order(league, owner, 3).ready
    assert league.due_at == clock.now() + timedelta(hours=1)
    assert not broken_pages(client, league, owner)


def test_a_new_shape_pairs_each_round_from_the_last(monkeypatch, client, host, owner):
    monkeypatch.setitem(SHAPES, "swiss", Swiss())
    league = host.league(owner, clubs=8, shape="swiss", public=False)
    assert Fixture.objects.count() == 4
    assert host.play_round(league).season.competitions.get().fixtures.count() == 8
    client.force_login(owner)
    assert not broken_pages(client, league, owner)

    season = host.play_season(league).season
    assert season.competitions.get().winner == season.entries.get(place=1).club
    assert sorted(Fixture.objects.values_list("passive", flat=True)) == sorted(
        weather.stock(12).elements()
    )
