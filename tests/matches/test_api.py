import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from matches import calling, reveal
from matches.engine.verify import disagreements
from matches.models import Room
from tests.support.documents import released_documents
from tests.support.matches import live_match, open_calls, open_match, play_out, touchline_match
from tests.support.setups import pitch_setup, wheel_setup

pytestmark = pytest.mark.django_db


def listed(client, **query):
    return [item["id"] for item in client.get("/api/v1/matches", query).json()["items"]]


def test_the_wheel_has_its_sectors_and_odds_that_add_up(client):
    wheel = client.get("/api/v1/wheel?home=24&away=88&passive=12").json()
    assert sum(wheel.pop("odds").values()) == pytest.approx(1)
    captain = {"black": 12, "red": 24}
    assert wheel == {"black": 5, "red": 18, "green": 6, "blue": 6, "captain": captain}


def test_the_odds_of_one_spin_can_be_counted_off_the_wheel(client):
    odds = client.get("/api/v1/wheel?home=60&away=21&passive=20&mini_times=1").json()["odds"]
    assert odds == pytest.approx({"home": 12 / 36, "draw": 20 / 36, "away": 4 / 36})


def test_decimal_ratings_are_taken_exactly(client):
    wheel = client.get("/api/v1/wheel?home=1.2&away=6.3&passive=6").json()
    assert (wheel["black"], wheel["red"], wheel["captain"]) == (5, 24, {"owner": "away"})


@pytest.mark.parametrize(
    ("route", "field", "value"),
    [
        *(("wheel", "home", bad) for bad in ("0", "-1", "NaN", "inf", "1e999999999", "x", "")),
        *(("wheel", "passive", bad) for bad in ("7", "4", "32")),
        ("wheel", "away", "1e-999999999"),
        ("wheel", "mini_times", "11"),
        ("wheel", "rules", "rugby"),
        ("matches", "status", "upcoming"),
        ("matches", "format", "chess"),
        ("matches", "limit", "101"),
        ("matches", "before", "9" * 30),
    ],
)
def test_bad_input_is_refused_by_the_name_of_its_field(client, route, field, value):
    response = client.get(f"/api/v1/{route}", {"home": 24, "away": 88, "passive": 12, field: value})
    assert response.status_code == 422
    assert field in str(response.json()["detail"])


def test_the_list_holds_public_matches_that_have_kicked_off_newest_first(client, clock):
    finished = live_match()
    clock.advance(600)
    wheel, pitch = live_match(), live_match(setup=pitch_setup())
    open_match()
    live_match(Room.objects.create(public=False))

    assert listed(client) == [pitch.pk, wheel.pk, finished.pk]
    assert listed(client, status="live") == [pitch.pk, wheel.pk]
    assert listed(client, status="live", format="wheel") == [wheel.pk]
    assert listed(client, status="finished") == [finished.pk]
    assert wheel.seed not in client.get("/api/v1/matches").text


def test_pages_neither_skip_nor_repeat_while_new_matches_kick_off(client, clock):
    matches = [live_match().pk for _ in range(4)]
    first = client.get("/api/v1/matches", {"limit": 2}).json()
    live_match()
    second = client.get("/api/v1/matches", {"limit": 2, "before": first["next"]}).json()
    assert [item["id"] for item in first["items"] + second["items"]] == matches[::-1]
    assert second["next"] is None


def test_a_match_is_exactly_what_the_gate_reveals(client, clock):
    match = live_match()
    for wait in (12, 600):
        clock.advance(wait)
        assert client.get(f"/api/v1/matches/{match.pk}").json() == reveal.document(match)


def test_a_private_match_looks_to_an_outsider_like_one_that_does_not_exist(client, make_user):
    match = live_match(Room.objects.create(public=False))
    private, missing = (client.get(f"/api/v1/matches/{pk}") for pk in (match.pk, 10**30))
    assert (private.status_code, private.json()) == (404, missing.json())

    match.room.members.add(member := make_user())
    client.force_login(member, "django.contrib.auth.backends.ModelBackend")
    assert client.get(f"/api/v1/matches/{match.pk}").status_code == 200


def test_listing_what_is_live_does_not_read_every_match_ever_played(client, db):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL plans by the size of its tables")
    with CaptureQueriesContext(connection) as queries:
        client.get("/api/v1/matches?status=live")
    plan = connection.cursor().execute(f"EXPLAIN QUERY PLAN {queries[-1]['sql']}").fetchall()
    assert plan
    assert not [step for *_, step in plan if step.startswith("SCAN")]


@pytest.mark.parametrize(
    ("query", "margin"),
    [
        ("home=24&away=88&passive=12", -0.690790),
        ("home=50&away=50&passive=18", 0.020135),
        ("home=60&away=21&passive=20&mini_times=4", 0.416814),
    ],
)
def test_the_touchline_odds_are_those_of_sound_calls(client, query, margin):
    odds = client.get(f"/api/v1/wheel?{query}&rules=touchline").json()["odds"]
    assert odds["home"] - odds["away"] == pytest.approx(margin, abs=1e-6)


def test_the_touchline_wheel_gives_the_chances_of_each_pair_of_calls(client):
    wheel = client.get("/api/v1/wheel?home=50&away=52.5&passive=18&rules=touchline").json()
    chances = [tuple(pair["chances"].values()) for pair in wheel["calls"]]
    assert chances == [(9, 9), (15, 9), (1, 15), (9, 15), (9, 9), (9, 0), (15, 0), (1, 9), (9, 9)]


def test_the_pairs_of_calls_weighted_by_sound_play_give_the_odds(client):
    wheel = client.get("/api/v1/wheel?home=24&away=88&passive=12&rules=touchline").json()
    home, away = wheel["sound"]["home"], wheel["sound"]["away"]
    wins = [
        home[each["home"]] * away[each["away"]] * each["odds"]["home"] for each in wheel["calls"]
    ]
    assert sum(wins) == pytest.approx(wheel["odds"]["home"])


def test_the_list_says_each_matchs_rules_and_filters_by_them(client):
    standard, touchline = live_match(), touchline_match()
    items = client.get("/api/v1/matches").json()["items"]
    assert [item["rules"] for item in items] == ["touchline", "standard"]
    assert listed(client, rules="standard") == [standard.pk]
    assert listed(client, rules="touchline") == [touchline.pk]


def test_a_standard_document_has_gained_only_its_rules_since_release_1(client, clock):
    match, released = live_match(), released_documents()[0]
    clock.advance(600)
    document = client.get(f"/api/v1/matches/{match.pk}").json()
    assert document.keys() - released.keys() == {"rules"}
    assert document["events"][0].keys() == released["events"][0].keys()


@pytest.mark.parametrize("setup", [wheel_setup(), pitch_setup()], ids=["wheel", "pitch"])
def test_a_touchline_document_passes_through_its_schema_whole(client, clock, owner, setup):
    match = touchline_match(owner, setup=setup)
    open_calls(match, clock, 1)
    calling.decide(match, owner, 1, {"call": "press"})
    play_out(match, clock)
    document = client.get(f"/api/v1/matches/{match.pk}").json()
    assert document == reveal.document(match)
    assert disagreements(document) == []
