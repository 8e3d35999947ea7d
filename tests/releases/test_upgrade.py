"""A busy release 1.0.0 database, upgraded on SQLite or, under `make test-postgres`, PostgreSQL."""

import json
import lzma
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler

from ftbl_site.accounts.models import User
from leagues.hosting import joining
from leagues.matchday import absence, skipping
from leagues.models import Achievement, Entry, Fixture, League, PlayerSeason, Season, Trophy
from leagues.reports import history
from leagues.reports.chronicles import Chronicle
from leagues.reports.reviews import Review
from tests.releases.busy.survey import survey
from tests.support.leagues import Host

BUSY = Path(__file__).parent / "busy"
BEFORE = json.loads(lzma.decompress((BUSY / "survey.json.xz").read_bytes()))


@contextmanager
def default_database(name):
    real = connections["default"]
    options = {key: each for key, each in real.settings_dict["OPTIONS"].items() if key != "pool"}
    own = {"default": real.settings_dict | {"NAME": name, "OPTIONS": options}}
    connections["default"] = ConnectionHandler(own)["default"]
    try:
        yield
    finally:
        connections["default"].close()
        connections["default"] = real


def copy_into_postgres(path):
    with closing(sqlite3.connect(path)) as kept:
        applied = kept.execute("SELECT app, name FROM django_migrations ORDER BY id")
        executor = MigrationExecutor(connection)
        executor.loader = MigrationLoader(connection, replace_migrations=False)
        executor.migrate(list(dict(applied).items()))
        ours = ("accounts_", "leagues_", "matches_")
        with transaction.atomic(), connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                if table.startswith(ours):
                    copy_table(kept.execute(f"SELECT * FROM {table}"), cursor, table)


def copy_table(rows, cursor, table):
    columns = [f'"{column[0]}"' for column in rows.description]
    cursor.executemany(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})",
        [[None if value is None else str(value) for value in row] for row in rows],
    )
    cursor.execute(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}")


@pytest.fixture(scope="module")
def upgraded(django_db_setup, django_db_blocker, tmp_path_factory):
    path = tmp_path_factory.mktemp("busy") / "ftbl.sqlite3"
    path.write_bytes(lzma.decompress((BUSY / "database.xz").read_bytes()))
    on_postgres = connection.vendor == "postgresql"
    with django_db_blocker.unblock():
        if on_postgres:
            connection.cursor().execute("CREATE DATABASE upgraded")
        with default_database("upgraded" if on_postgres else path):
            if on_postgres:
                copy_into_postgres(path)
            call_command("migrate", verbosity=0)
            yield


@pytest.fixture
def host(upgraded, clock):
    clock.move_to(datetime.fromisoformat(BEFORE["at"]))
    with transaction.atomic():
        yield Host(clock)
        transaction.set_rollback(True)


def test_people_see_all_that_they_saw_before(host):
    assert json.loads(json.dumps(survey())) == BEFORE["survey"]


def test_honours_that_were_given_become_trophies(host):
    given = history.honours(Entry.objects.exclude(tenure=None))
    assert given
    assert sorted((each.manager.name, each.title) for each in Trophy.objects.all()) == sorted(
        (entry.manager.name, title) for title, entry in given
    )


def test_a_seat_lost_through_silence_can_be_taken_back(host):
    league, ben = League.objects.get(name="Silence"), User.objects.get(name="Ben")
    lost = absence.lost_club(league, ben)
    assert lost
    assert joining.join(league, ben) == lost


def test_a_kick_off_cut_short_by_the_upgrade_plays_the_managers_choices(host):
    league = host.kick_off(League.objects.get(name="Crashed"))
    club = league.clubs.exclude(manager=None).get()
    fixture = Fixture.objects.in_round(league).of(club).get()
    side, setup = fixture.side_of(club), fixture.match.setup
    assert (setup[side]["formation"], setup[f"{side}_order"]) == ("5-4-1", 5)


def test_players_are_dealt_traits_only_where_clubs_can_be_built_up(host):
    for league in League.objects.exclude(season=None):
        assert league.players.exclude(trait="").exists() == league.has_building, league


def test_cup_appearances_are_counted_from_the_ties(host):
    ties = Fixture.objects.settled().filter(competition__division=None).count()
    assert ties
    assert sum(PlayerSeason.objects.values_list("cup_appearances", flat=True)) == 22 * ties


@pytest.mark.parametrize("name", ["Changes", "Career", "Robots"])
def test_a_league_plays_on_until_each_competition_has_a_winner(host, name):
    league = League.objects.get(name=name)
    if league.pace_rules.can_skip:
        skipping.skip(league, League.Skip.SEASON)
    winners = host.play_season(league).season.competitions.values_list("winner", flat=True)
    assert len(winners) == (3 if league.has_cup else 1)
    assert None not in winners


def test_stored_seasons_get_their_players_ages(host):
    records = PlayerSeason.objects.filter(player__departure="", season__league__management=True)
    assert records.exists()
    assert not PlayerSeason.objects.filter(age=None).exists()
    for season, age, now in records.values_list("season", "age", "player__age").distinct()[:200]:
        later = Season.objects.filter(league__seasons=season, pk__gte=season)
        assert now - age == later.exclude(finished_at=None).count()


def test_stored_titles_are_achievements(host):
    titles = Trophy.objects.filter(kind="championship", tenure__club__league__management=True)
    champions = set(titles.values_list("manager", flat=True))
    assert champions
    assert (
        set(Achievement.objects.filter(kind="title").values_list("manager", flat=True)) == champions
    )


def test_every_stored_season_of_a_career_has_its_story(host):
    club = League.objects.get(name="Career").clubs.exclude(manager=None).get()
    for season in club.league.seasons.all():
        review = Review(Chronicle(club, season))
        assert review.great_days
        assert bool(review.paragraphs) == bool(review.ceremony) == bool(season.finished_at)
