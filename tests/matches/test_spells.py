import re
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

import pytest
from celery.signals import task_failure
from django.db import OperationalError, connection, transaction

from ftbl_site.refusals import Refusal
from matches import calling, outages, playing, reveal, spells
from matches.engine.teams import FORMATIONS, Position
from matches.engine.touchline import CALLS
from matches.engine.verify import disagreements
from matches.models import Match, Room
from tests.support.matches import close_calls, open_calls, play_out, touchline_match
from tests.support.races import at_once
from tests.support.sessions import client_of
from tests.support.setups import pitch_setup, wheel_setup

pytestmark = pytest.mark.django_db

BENCH = [(12 + at, f"Reserve {at}", line, 60) for at, line in enumerate([*Position] * 2)]
GAMES = {
    "wheel": {"setup": wheel_setup()},
    "wheel tie": {"setup": wheel_setup(knockout=True, home_order=1, away_order=1)},
    "pitch": {"setup": pitch_setup(), "benches": (BENCH, BENCH)},
    "pitch tie": {"setup": pitch_setup(knockout=True), "benches": (BENCH, BENCH)},
}


@pytest.fixture
def match(clock, owner, member):
    match = touchline_match(owner, member)
    open_calls(match, clock, 1)
    return match


def stored(match):
    return Match.objects.get(pk=match.pk)


def call(match, user, spell, name):
    calling.decide(stored(match), user, spell, {"call": name})
    return name


def last_shown(match):
    event = reveal.events(match)[-1]
    return event["type"], event.get("spell")


@contextmanager
def refusing(*verbs):
    """The database is out for statements that begin with these words, or for all."""

    def refuse(execute, sql, *details):
        if any(verb in sql for verb in verbs or [""]):
            raise OperationalError("the disk is full")
        return execute(sql, *details)

    with connection.execute_wrapper(refuse):
        yield


@pytest.fixture
def fixed():
    heard = []

    def hear(matches, **_):
        heard.append([match.pk for match in matches])

    spells.end_fixed.connect(hear)
    yield heard
    spells.end_fixed.disconnect(hear)


class TestSealing:
    def test_an_unsealed_match_stops_at_its_open_calls_however_late_it_is(self, match, clock):
        clock.advance(3600)
        document = reveal.document(match)

        assert last_shown(match) == ("calls_open", 1)
        assert (document["status"], document["seed"], document["plans"]) == ("live", None, None)
        assert list(reveal.with_status(Match.objects.all(), "live", clock.now())) == [match]
        assert not reveal.with_status(Match.objects.all(), "finished", clock.now())

    def test_the_calls_are_turned_over_at_the_moment_that_was_promised(self, match, clock):
        close_calls(match, clock)
        opened, turned = reveal.events(match)[-2:]

        assert (turned["type"], turned["at"]) == ("calls", opened["closes_at"])

    def test_a_match_that_nobody_watched_is_played_out_at_the_first_look(self, match, clock, owner):
        call(match, owner, 1, "counter")
        clock.advance(120)
        spells.seal_due([match])

        assert reveal.status(match) == "finished"
        assert reveal.document(match)["decisions"]["home"] == {"1": {"call": "counter"}}

    def test_a_robots_match_needs_no_sealing(self, clock):
        match = touchline_match()
        clock.advance(120)

        assert disagreements(reveal.document(match)) == []

    def test_it_costs_no_query_while_nothing_is_due(self, match, django_assert_num_queries):
        with django_assert_num_queries(0):
            spells.seal_due([match])

    def test_a_rooms_matches_are_sealed_by_the_queries_of_one(
        self, clock, owner, django_assert_max_num_queries
    ):
        room = Room.objects.create()
        matches = [touchline_match(owner, room=room) for _ in range(6)]
        clock.move_to(matches[0].seal_at)

        with django_assert_max_num_queries(4):
            spells.seal_due(matches)
        assert {stored(match).sealed for match in matches} == {1}

    def test_a_spell_in_which_nobody_called_is_not_played_again(self, match, clock, monkeypatch):
        monkeypatch.setattr(spells, "play", lambda *args: pytest.fail("It was played again."))
        play_out(match, clock)

        assert disagreements(reveal.document(match)) == []

    def test_the_end_is_said_to_be_fixed_once_after_the_last_spell(
        self, match, clock, fixed, django_capture_on_commit_callbacks
    ):
        with django_capture_on_commit_callbacks(execute=True):
            open_calls(match, clock, 6)
        assert fixed == []

        with django_capture_on_commit_callbacks(execute=True):
            play_out(match, clock)
            spells.seal([match.pk])
        assert fixed == [[match.pk]]

    @pytest.mark.parametrize("path", ["/matches/{}/", "/matches/{}/check/", "/api/v1/matches/{}"])
    def test_a_page_seals_before_it_shows(self, match, clock, client, path):
        clock.advance(120)

        assert match.seed in client.get(path.format(match.pk)).text

    def test_a_list_seals_before_it_sorts_live_from_finished(self, match, clock, client):
        clock.advance(120)

        assert match.seed in client.get("/api/v1/matches?status=finished").text


class TestCuttingShort:
    def test_a_skip_plays_the_call_in_hand_and_leaves_the_past_alone(self, match, clock, owner):
        call(match, owner, 1, "keep")
        clock.advance(1)
        before = reveal.events(match)

        playing.skip_to_the_end([match.pk])

        document = reveal.document(stored(match))
        assert document["events"][: len(before)] == before
        assert document["decisions"]["home"] == {"1": {"call": "keep"}}
        assert disagreements(document) == []

    def test_only_robots_matches_can_be_brought_to_an_early_end(self, match, clock):
        robots, soon = touchline_match(), clock.now() + timedelta(seconds=9)

        assert playing.end_by([match.pk, robots.pk], soon) == 1
        assert (stored(robots).ends_at, stored(match).ends_at) == (soon, match.ends_at)

    def test_an_end_is_never_brought_back_past_what_was_shown(self, clock):
        robots = touchline_match()
        clock.advance(20)
        before = reveal.events(robots)

        playing.end_by([robots.pk], robots.kicked_off_at)

        assert reveal.events(stored(robots))[: len(before)] == before


class TestAnOutage:
    def after(self, seconds, match, clock):
        clock.advance(seconds)
        outages.note()
        spells.seal_due([match])

    def test_the_match_resumes_where_it_stopped(self, match, clock):
        self.after(90, match, clock)

        assert last_shown(match) == ("calls", 1)
        assert reveal.events(match)[-1]["at"] == reveal.timestamp(clock.now())

    def test_the_next_spell_has_its_full_time_to_call(self, match, clock):
        self.after(90, match, clock)
        open_calls(match, clock, 2)

        closes = datetime.fromisoformat(reveal.events(match)[-1]["closes_at"])
        assert closes == match.seal_at == clock.now() + timedelta(seconds=4)

    def test_the_match_still_verifies(self, match, clock):
        self.after(90, match, clock)
        open_calls(match, clock, 3)
        self.after(30, match, clock)
        play_out(match, clock)

        document = reveal.document(match)
        assert [wait["ms"] for wait in document["waits"]] == [86_000, 26_000]
        assert disagreements(document) == []

    def test_after_a_very_long_one_the_plans_play_the_match_out(self, match, clock):
        self.after(3600, match, clock)

        assert reveal.status(match) == "finished"

    def test_one_that_ended_before_the_calls_closed_holds_nothing_up(self, match, clock):
        outages.note()
        clock.advance(120)
        spells.seal_due([match])

        assert reveal.status(match) == "finished"

    def test_a_database_that_cannot_be_written_still_shows_the_match(self, match, clock, client):
        clock.advance(120)
        with refusing("UPDATE"):
            document = client.get(f"/api/v1/matches/{match.pk}").json()

        assert (document["status"], document["events"][-1]["type"]) == ("live", "calls_open")

    def test_a_request_that_fails_tells_its_process(self, match, clock, client):
        clock.advance(120)
        client.raise_request_exception = False
        with refusing():
            assert client.get(f"/matches/{match.pk}/").status_code == 503
        spells.seal_due([match])

        assert last_shown(match) == ("calls", 1)

    def test_a_task_that_fails_tells_its_worker(self, match, clock):
        clock.advance(120)
        try:
            raise OperationalError
        except OperationalError as error:
            task_failure.send(None, exception=error)
        spells.seal_due([match])

        assert last_shown(match) == ("calls", 1)


class TestSecrecy:
    PATHS = (
        "/matches/{}/",
        "/matches/{}/check/",
        "/matches/{}/calls/",
        "/api/v1/matches/{}",
        "/api/v1/matches",
        "/api/v1/matches?status=live",
        "/admin/matches/match/",
        "/admin/matches/match/{}/change/",
    )

    def everything(self, client, match):
        answers = [client.get(path.format(match.pk)) for path in self.PATHS]
        assert {answer.status_code for answer in answers} == {200}
        # Tokens and the names of actions differ each time.
        fresh = re.compile(r'\b[A-Za-z0-9]{64}\b(?<![0-9a-f]{64})|name="once" value="[^"]*"')
        versions = Room.objects.values_list("version", "board_version", "chat_version").get()
        return [fresh.sub("", answer.text) for answer in answers], versions

    @pytest.mark.parametrize("game", ["wheel", "pitch"])
    def test_a_rival_who_is_also_the_operator_learns_nothing_of_a_call(
        self, clock, owner, make_user, game
    ):
        rival = make_user("Rita", is_staff=True, is_superuser=True)
        match, client = touchline_match(owner, rival, **GAMES[game]), client_of(rival)
        open_calls(match, clock, 1)
        clock.advance(3.999)
        silent = self.everything(client, match)

        for name in CALLS:
            call(match, owner, 1, name)
            assert self.everything(client, match) == silent

    def test_nor_after_the_deadline_while_the_spell_cannot_be_sealed(
        self, match, clock, owner, make_user
    ):
        client, seen = client_of(make_user("Rita", is_staff=True, is_superuser=True)), []
        for name in CALLS:
            call(match, owner, 1, name)
            clock.advance(120)
            with refusing('UPDATE "matches_match"'):
                seen.append(self.everything(client, match))
            clock.advance(-120)

        assert seen[0] == seen[1] == seen[2]

    def test_nothing_is_published_to_other_processes(
        self, match, clock, owner, django_capture_on_commit_callbacks
    ):
        with django_capture_on_commit_callbacks() as callbacks:
            call(match, owner, 1, "press")
            close_calls(match, clock)

        assert callbacks == []


def anything(random):
    """A decision that may well be refused."""
    changes = {
        "formation": random.choice(["", "1-1-8", *FORMATIONS]),
        "substitutions": [
            [random.randint(1, 15), random.randint(10, 19)] for _ in range(random.randint(0, 2))
        ],
    }
    called = {"call": random.choice(CALLS).value}
    return random.choice([called, called, changes, called | changes])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("number", range(3))
def test_whatever_is_sent_and_whenever_the_past_stands_and_what_was_taken_is_played(
    clock, owner, member, game, number
):
    random, shown = Random(number), []
    match, taken = touchline_match(owner, member, **GAMES[game]), {"home": {}, "away": {}}
    while reveal.status(match) != "finished":
        clock.advance(random.choice([0.001, 0.5, 1, 1.5]))
        user, spell = random.choice([owner, member]), match.sealed + random.choice([0, 1, 1, 1, 2])
        try:
            calling.decide(stored(match), user, spell, anything(random))
            taken[match.side_of(user.pk)] = calling.own(stored(match), user.pk)["decisions"]
        except Refusal:
            pass
        if random.random() < 0.05:
            clock.advance(10)
            outages.note()
        match = stored(match)
        spells.seal_due([match] * random.randint(0, 1))
        now_shown = reveal.so_far(match, clock.now())
        assert now_shown[: len(shown)] == shown
        shown = now_shown

    document = reveal.document(match)
    assert any(taken.values())
    assert document["decisions"] == taken
    assert disagreements(document) == []


@pytest.mark.django_db(transaction=True)
class TestRaces:
    def seal_early(self, match):
        """As a process does whose clock is ahead, so that only the counter can stop a call."""
        with transaction.atomic():
            spells.seal_everything(Match.objects.filter(pk=match.pk))
        return stored(match).timeline

    @pytest.mark.parametrize("head_start", range(4))
    def test_a_call_that_meets_the_seal_is_played_or_refused(self, match, owner, head_start):
        def seal():
            for _ in range(head_start):
                stored(match)
            return self.seal_early(match)

        answer, shown = at_once(lambda: call(match, owner, 1, "counter"), seal)

        turned = next(event for event in shown if event["type"] == "calls")
        assert stored(match).timeline == shown
        assert turned["own"]["home"] is (answer == "counter")
        assert answer == "counter" or isinstance(answer, calling.TooLate)

    def test_a_call_that_was_checked_before_the_seal_cannot_be_stored_after_it(
        self, match, clock, owner
    ):
        read_in_time = stored(match)
        close_calls(match, clock)
        clock.advance(-1)

        with pytest.raises(calling.TooLate):
            calling.decide(read_in_time, owner, 1, {"call": "press"})
        assert calling.own(stored(match), owner.pk)["decisions"] == {}

    def test_both_managers_calls_at_once_are_both_played(self, match, clock, owner, member):
        at_once(lambda: call(match, owner, 1, "keep"), lambda: call(match, member, 1, "press"))
        close_calls(match, clock)

        assert reveal.events(match)[-1]["calls"] == {"home": "keep", "away": "press"}

    def test_a_call_and_a_change_sent_at_once_are_both_kept(self, clock, owner):
        match = touchline_match(owner, **GAMES["pitch"])
        open_calls(match, clock, 1)

        at_once(
            lambda: call(match, owner, 1, "keep"),
            lambda: calling.decide(stored(match), owner, 1, {"formation": "4-3-3"}),
        )

        assert stored(match).decisions_of("home") == {"1": {"call": "keep", "formation": "4-3-3"}}

    def test_processes_that_seal_together_show_the_same_and_wait_once(self, match, clock, owner):
        call(match, owner, 1, "press")
        clock.advance(30)
        outages.note()

        first, *others = at_once(*[lambda: reveal.document(spells.seal([match.pk])[0])] * 3)

        assert others == [first, first]
        assert (len(first["waits"]), stored(match).sealed) == (1, 1)
