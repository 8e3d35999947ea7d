import pytest

from matches import reveal, spells
from matches.engine.verify import disagreements
from matches.models import Match, Room
from tests.support.matches import close_calls, open_calls, play_out, touchline_match
from tests.support.spells import call, last_shown, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def fixed():
    heard = []

    def hear(matches, **_):
        heard.append([match.pk for match in matches])

    spells.end_fixed.connect(hear)
    yield heard
    spells.end_fixed.disconnect(hear)


def test_an_unsealed_match_stops_at_its_open_calls_however_late_it_is(match, clock):
    clock.advance(3600)
    document = reveal.document(match)

    assert last_shown(match) == ("calls_open", 1)
    assert (document["status"], document["seed"], document["plans"]) == ("live", None, None)
    assert list(reveal.with_status(Match.objects.all(), "live", clock.now())) == [match]
    assert not reveal.with_status(Match.objects.all(), "finished", clock.now())


def test_the_calls_are_turned_over_at_the_moment_that_was_promised(match, clock):
    close_calls(match, clock)
    opened, turned = reveal.events(match)[-2:]

    assert (turned["type"], turned["at"]) == ("calls", opened["closes_at"])


def test_a_match_that_nobody_watched_is_played_out_at_the_first_look(match, clock, owner):
    call(match, owner, 1, "counter")
    clock.advance(120)
    spells.seal_due([match])

    assert reveal.status(match) == "finished"
    assert reveal.document(match)["decisions"]["home"] == {"1": {"call": "counter"}}


def test_a_robots_match_needs_no_sealing(clock):
    match = touchline_match()
    clock.advance(120)

    assert disagreements(reveal.document(match)) == []


def test_it_costs_no_query_while_nothing_is_due(match, django_assert_num_queries):
    with django_assert_num_queries(0):
        spells.seal_due([match])


def test_a_rooms_matches_are_sealed_by_the_queries_of_one(
    clock, owner, django_assert_max_num_queries
):
    room = Room.objects.create()
    matches = [touchline_match(owner, room=room) for _ in range(6)]
    clock.move_to(matches[0].seal_at)

    with django_assert_max_num_queries(4):
        spells.seal_due(matches)
    assert {stored(match).sealed for match in matches} == {1}


def test_a_spell_in_which_nobody_called_is_not_played_again(match, clock, monkeypatch):
    monkeypatch.setattr(spells, "play", lambda *args: pytest.fail("It was played again."))
    play_out(match, clock)

    assert disagreements(reveal.document(match)) == []


def test_the_end_is_said_to_be_fixed_once_after_the_last_spell(
    match, clock, fixed, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        open_calls(match, clock, 6)
    assert fixed == []

    with django_capture_on_commit_callbacks(execute=True):
        play_out(match, clock)
        spells.seal([match.pk])
    assert fixed == [[match.pk]]


@pytest.mark.parametrize("path", ["/matches/{}/", "/matches/{}/check/", "/api/v1/matches/{}"])
def test_a_page_seals_before_it_shows(match, clock, client, path):
    clock.advance(120)

    assert match.seed in client.get(path.format(match.pk)).text


def test_a_list_seals_before_it_sorts_live_from_finished(match, clock, client):
    clock.advance(120)

    assert match.seed in client.get("/api/v1/matches?status=finished").text
