import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from matches import playing, reveal
from matches.engine.weather import weather_name
from matches.models import Match
from tests.support.leagues import pyramid
from tests.support.matches import live_match
from tests.support.setups import pitch_setup, ragged_setup, wheel_setup

pytestmark = pytest.mark.django_db


@pytest.fixture
def verify(tmp_path):
    def run(content):
        file = tmp_path / "match.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        call_command("verify", str(file), stdout=(said := StringIO()))
        return said.getvalue()

    return run


@pytest.fixture
def finished(client, clock):
    def document(setup=None):
        match = live_match(setup=setup)
        clock.advance(600)
        return client.get(f"/api/v1/matches/{match.pk}").json()

    return document


@pytest.mark.parametrize("setup", [wheel_setup(), pitch_setup()], ids=["wheel", "pitch"])
def test_what_the_api_gives_verifies(verify, finished, setup):
    document = finished(setup)
    assert "Verified: Torquay {home}-{away} Bury".format(**document["score"]) in verify(document)


def test_cup_ties_and_odd_names_verify(verify, finished):
    for number in range(12):
        document = finished(ragged_setup(number))
        for side in ("home", "away"):
            document[side]["name"] = document["setup"][side]["name"]
        passive = document["passive"] = document["setup"].get("passive")
        document["weather"] = passive and weather_name(passive)
        assert "Verified" in verify(document)


@pytest.mark.parametrize("format", ["wheel", "pitch"])
def test_every_league_match_and_cup_tie_of_a_season_verifies(verify, host, format):
    host.play_season(host.league(clubs=pyramid(2, 2), format=format))
    said = [verify(reveal.document(match)) for match in Match.objects.all()]
    assert [each.split(":")[0] for each in said] == ["Verified"] * 7


def test_a_match_that_was_skipped_verifies(verify, clock):
    match = live_match()
    clock.advance(9)
    playing.skip_to_the_end([match.pk])
    match.refresh_from_db()
    assert "Verified" in verify(reveal.document(match))


def test_a_file_saved_by_powershell_verifies(verify, finished):
    assert "Verified" in verify(json.dumps(finished(), indent=2).encode("utf-16"))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["seed"], "00" * 32, "not the commitment"),
        (["commitment"], "00" * 32, "not the commitment"),
        (["setup", "home_order"], 4, "Event 1"),
        (["setup", "away_word"], "other", "Event 1"),
        (["setup", "home", "players", 0, "strength"], 99, "Event 1"),
        (["events", 2, "sector"], 99, "Event 3 .spin. differs in 'sector'"),
        (["events", 2, "extra"], None, "Event 3 .spin. differs in 'extra'"),
        (["events", 2, "odds", "home"], 2, "odds after event 3"),
        (["events", 2, "at"], "2000-01-01T00:00:00Z", "Event 3 is not at its time"),
        (["events", -1, "seed"], "00", "another seed"),
        (["events"], [], "not 0"),
        (["score", "home"], 11, "The score should be"),
        (["passive"], 6, "weather"),
        (["weather"], "Sunny", "weather"),
        (["format"], "pitch", "format"),
        (["away", "name"], "York", "away club"),
    ],
)
def test_any_change_fails_and_is_named(verify, finished, path, value, cause):
    part = document = finished()
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value

    with pytest.raises(CommandError, match=cause) as failure:
        verify(document)
    assert failure.value.returncode == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"status": "live", "seed": None}, "has not finished"),
        ({"seed": "xyz"}, "not hexadecimal"),
        ({"engine": 2}, "engine 2"),
        ({"setup": {}}, "lacks the field 'format'"),
        ({"events": [1]}, "damaged"),
    ],
)
def test_a_document_that_cannot_be_checked_says_why(verify, finished, change, cause):
    with pytest.raises(CommandError, match=cause) as failure:
        verify(finished() | change)
    assert failure.value.returncode == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "not JSON"), (b"\xff<html>", "not JSON"), (b"[]", "object"), (b" " * 2**20, "1 MB")],
    ids=["empty", "binary", "list", "huge"],
)
def test_a_file_that_is_no_match_says_so(verify, content, cause):
    with pytest.raises(CommandError, match=cause):
        verify(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"gone\.json: No such file"):
        call_command("verify", str(tmp_path / "gone.json"))
