import pytest

from leagues.models import Fixture
from leagues.reports.standings import division_table
from tests.support.api import Program
from tests.support.leagues import pyramid


@pytest.fixture
def get():
    return Program().get


def test_a_league_has_its_terms(get, host, owner):
    league = host.league(owner, rules="touchline", format="pitch")
    terms = {"slug": league.slug, "name": "Sunday League", "format": "pitch", "rules": "touchline"}
    wanted = terms | {"shape": "league", "stage": "orders", "season": 1, "round": 1}
    assert wanted.items() <= get(f"/leagues/{league.slug}").items()


def test_its_table_is_the_pages(get, host, owner):
    league = host.play_round(host.league(owner), 2)
    table = get(f"/leagues/{league.slug}")["table"]
    assert [(each["place"], each["club"], each["points"], each["played"]) for each in table] == [
        (each.line.place, each.club.pk, each.line.points, 2)
        for each in division_table(league.season, 1)
    ]


def test_a_lobby_has_clubs_but_no_table_or_fixtures(get, host, owner):
    path = f"/leagues/{host.lobby(owner).slug}"
    assert (len(get(path)["clubs"]), get(path)["table"]) == (4, [])
    assert get(f"{path}/fixtures") == {"items": [], "next": None}


def test_a_pyramids_table_runs_from_the_top_division_down(get, host, owner):
    table = get(f"/leagues/{host.league(owner, clubs=pyramid(2, 2)).slug}")["table"]
    assert [(each["division"], each["place"]) for each in table] == [(1, 1), (1, 2), (2, 1), (2, 2)]


def test_each_group_has_a_table(get, host, owner):
    groups = get(f"/leagues/{host.league(owner, clubs=8, shape='groups').slug}")["groups"]
    assert [len(each["table"]) for each in groups] == [4, 4]


def test_a_season_that_never_was_is_not_found(host, owner):
    path = f"/leagues/{host.league(owner).slug}?season=2"
    assert Program().refusal("GET", path) == (404, "not_found")


def test_a_fixture_has_a_score_only_once_it_is_settled(get, host, owner):
    league = host.kick_off(host.play_round(host.league(owner, clubs=4)))
    club = owner.clubs.get()
    items = get(f"/leagues/{league.slug}/fixtures?club={club.pk}")["items"]
    first = Fixture.objects.of(club).settled().get()
    assert [(each["status"], each["score"]) for each in items[:4]] == [
        ("settled", {"home": first.home_goals, "away": first.away_goals}),
        *((status, None) for status in ("playing", "orders", "ahead")),
    ]


def test_a_tie_has_a_winner_and_no_division(get, host, owner):
    league = host.play_round(host.league(owner, clubs=2, shape="cup"))
    (final,) = get(f"/leagues/{league.slug}/fixtures")["items"]
    assert (final["division"], final["winner"]) == (None, Fixture.objects.get().winner)


def test_pages_of_fixtures_join_up(get, host, owner):
    path = f"/leagues/{host.league(owner).slug}/fixtures"
    first = get(f"{path}?limit=6")
    second = get(f"{path}?limit=6&offset={first['next']}")
    assert (first["items"] + second["items"], second["next"]) == (get(path)["items"], None)


@pytest.mark.parametrize("part", ["", "/fixtures", "/players"])
def test_a_larger_league_takes_no_more_queries(
    get, host, owner, django_assert_max_num_queries, part
):
    league = host.league(owner, clubs=16)
    with django_assert_max_num_queries(8):
        get(f"/leagues/{league.slug}{part}")


def test_the_list_has_public_leagues_alone(get, host, owner):
    host.lobby(owner, public=False, admits_bots=True)
    closed, open_to_bots = host.lobby(owner), host.lobby(owner, admits_bots=True)
    assert [each["slug"] for each in get("/leagues")["items"]] == [open_to_bots.slug, closed.slug]
    assert [each["slug"] for each in get("/leagues?admits_bots=true")["items"]] == [
        open_to_bots.slug
    ]


def test_a_private_leagues_matches_are_listed_for_its_members_alone(host, owner, outsider):
    host.kick_off(host.league())
    league = host.kick_off(host.league(owner, public=False))
    path = f"/matches?league={league.slug}"
    listed = {each["id"] for each in Program(owner).get(path)["items"]}
    assert listed == {each.match_id for each in Fixture.objects.in_round(league)}
    assert Program(outsider).refusal("GET", path) == (404, "not_found")


def test_a_club_has_its_manager_and_squad_but_no_secret(get, host, owner):
    league = host.league(owner, management=True)
    club = owner.clubs.get()
    shown = get(f"/leagues/{league.slug}/clubs/{club.pk}")
    assert shown["manager"] == {"id": owner.pk, "name": "Olive", "bot": False}
    assert {each["id"] for each in shown["players"]} == {each.pk for each in club.players.all()}
    assert not {"cash", "quality", "ability"} & {*shown, *shown["players"][0]}


def test_another_leagues_club_is_not_found(host, owner, member):
    league, _ = host.league(owner), host.league(member, public=False)
    path = f"/leagues/{league.slug}/clubs/{member.clubs.get().pk}"
    assert Program(owner).refusal("GET", path) == (404, "not_found")


def test_a_player_has_his_seasons(get, host, owner):
    league = host.play_round(host.league(owner))
    record = league.season.records.filter(appearances=1).first()
    (season,) = get(f"/leagues/{league.slug}/players/{record.player_id}")["seasons"]
    assert (season["season"], season["club"], season["appearances"]) == (1, record.club_id, 1)
