import csv
import io

import pytest
from django.urls import reverse

from leagues.clubfiles.reading import read_clubs
from leagues.hosting import joining
from leagues.reports.standings import division_table


def download(client, league, sheet):
    return client.get(reverse(f"league_{sheet}_csv", args=[league.slug]))


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("Atlético & Nott'm", "Atlético & Nott'm"),
        ('<img src="x">, FC', '<img src="x">, FC'),
    ],
)
def test_a_clubs_name_is_never_a_formula(host, owner, client, name, cell):
    league = host.play_round(host.league(owner, clubs=2))
    joining.rename(owner.clubs.get(), name)
    assert cell in [row["Club"] for row in rows(download(client, league, "table"))]
    [result] = rows(download(client, league, "results"))
    assert cell in (result["Home"], result["Away"])


def test_a_round_in_play_is_in_neither_file(host, client):
    league = host.league()
    before = [download(client, league, sheet).content for sheet in ("table", "results")]
    host.kick_off(league)
    assert [download(client, league, sheet).content for sheet in ("table", "results")] == before


def test_downloaded_files_found_a_league_in_the_same_order(host, client):
    league = host.play_season(host.league())
    table = [standing.club.name for standing in division_table(league.season, 1)]
    for sheet in ("table", "results"):
        [division] = read_clubs([(sheet, download(client, league, sheet).content)]).divisions
        assert [club.name for club in division] == table


def test_a_private_leagues_files_are_closed_to_outsiders(host, owner, client):
    assert download(client, host.league(owner, public=False), "results").status_code == 404
