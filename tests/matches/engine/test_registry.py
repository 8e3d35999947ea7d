from dataclasses import dataclass

import pytest

from matches.engine import registry
from matches.engine.formats import MatchFormat, Setup
from matches.engine.odds import chance_through
from matches.engine.verify import disagreements
from matches.models import Match
from tests.support.coin_format import COIN, CoinEngine, CoinSetup
from tests.support.matches import live_match
from tests.support.setups import team


@pytest.fixture
def coin():
    registry.register(COIN, CoinEngine())
    yield CoinSetup(team("Torquay"), team("Bury"))
    registry.unregister("coin")


def test_a_registered_formats_match_is_revealed_by_the_clock(coin, client, clock, db):
    match = live_match(setup=coin)
    clock.advance(2)
    events = client.get(f"/api/v1/matches/{match.pk}").json()["events"]
    assert [event["type"] for event in events] == ["kick_off", "toss"]


def test_a_registered_formats_match_verifies(coin, client, clock, db):
    match = live_match(setup=coin)
    clock.advance(5)
    assert disagreements(client.get(f"/api/v1/matches/{match.pk}").json()) == []


def test_the_api_lists_a_registered_formats_matches(coin, client, clock, db):
    match, _ = live_match(setup=coin), live_match()
    items = client.get("/api/v1/matches?format=coin").json()["items"]
    assert [(item["id"], item["format"]) for item in items] == [(match.pk, "coin")]


def test_the_apis_description_follows_the_registry(coin, client, db):
    schemas = client.get("/api/v1/openapi.json").json()["components"]["schemas"]
    assert schemas["MatchSummary"]["properties"]["format"]["enum"] == ["wheel", "pitch", "coin"]


def test_the_models_choices_follow_the_registry(coin):
    assert Match(format="coin").get_format_display() == "Coin"


def test_a_level_tie_is_even_unless_the_engine_says_otherwise(coin):
    assert chance_through(coin) == 0.5


def test_a_name_cannot_be_registered_twice(coin):
    with pytest.raises(ValueError, match="already a format called 'coin'"):
        registry.register(COIN, CoinEngine())


def test_a_version_cannot_be_registered_twice():
    with pytest.raises(ValueError, match="same version"):
        registry.register(COIN, CoinEngine(), CoinEngine())


def test_a_name_too_long_to_store_is_refused():
    @dataclass(frozen=True)
    class Long(Setup):
        format = "penalties"

    with pytest.raises(ValueError, match="at most 8"):
        registry.register(MatchFormat("Penalties", Long), CoinEngine())


def test_an_unknown_format_is_refused_with_those_there_are():
    with pytest.raises(registry.NotRegistered, match="There are wheel, pitch"):
        registry.engine_for("coin")
