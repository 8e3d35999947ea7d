import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.merging import merge
from ftbl_site.web import limits
from matches import calling, reveal, spells
from matches.engine.teams import Position
from matches.models import Match, Room
from tests.support.matches import (
    close_calls,
    live_match,
    open_calls,
    open_match,
    play_out,
    touchline_match,
)
from tests.support.sessions import client_of
from tests.support.setups import pitch_setup

pytestmark = pytest.mark.django_db


@pytest.fixture
def match(clock, owner, member):
    match = touchline_match(owner, member)
    open_calls(match, clock, 1)
    return match


def post(user, match, spell=1, at=None, **fields):
    headers = {"HX-Request": "true"} | ({"FTBL-Chosen-At": str(at)} if at else {})
    return client_of(user).post(f"/matches/{match.pk}/calls/{spell}/", fields, headers=headers)


def own(user, match):
    return client_of(user).get(f"/matches/{match.pk}/calls/").json()


def played(match, clock):
    close_calls(match, clock)
    return reveal.events(match)[-1]


def milliseconds(clock):
    return int(clock.now().timestamp() * 1000)


@pytest.mark.parametrize("call", ["press", "keep", "counter"])
def test_an_acknowledged_call_is_played(match, clock, member, call):
    assert post(member, match, call=call).status_code == 200

    turned = played(match, clock)
    assert (turned["calls"]["away"], turned["own"]) == (call, {"home": False, "away": True})


def test_he_may_change_his_mind_until_the_last_moment(match, clock, owner):
    post(owner, match, call="press")
    clock.move_to(match.seal_at)
    clock.advance(-0.001)

    assert post(owner, match, call="keep").status_code == 200
    assert played(match, clock)["calls"]["home"] == "keep"


@pytest.mark.parametrize("sealed", [False, True])
def test_a_call_at_the_deadline_is_too_late_and_says_so(match, clock, owner, sealed):
    post(owner, match, call="press")
    clock.move_to(match.seal_at)
    if sealed:
        spells.seal_due([match])

    answer = post(owner, match, call="keep")

    assert answer.status_code == 409
    assert answer.text.startswith("Too late")
    assert own(owner, match)["decisions"] == {"1": {"call": "press"}}


def test_a_call_sent_again_after_the_deadline_is_acknowledged_as_it_was_played(match, clock, owner):
    post(owner, match, call="press")
    close_calls(match, clock)

    assert post(owner, match, call="press").status_code == 200


def test_a_clock_set_back_does_not_open_a_sealed_spell(match, clock, owner):
    close_calls(match, clock)
    clock.advance(-2)

    assert post(owner, match, call="press").text.startswith("Too late")


def test_an_overtaken_request_does_not_undo_a_newer_call(match, clock, owner):
    clock.advance(2)
    post(owner, match, call="keep", at=milliseconds(clock) - 500)

    assert post(owner, match, call="press", at=milliseconds(clock) - 900).status_code == 409
    assert played(match, clock)["calls"]["home"] == "keep"


def test_a_tab_whose_clock_runs_fast_does_not_shut_out_another(match, clock, owner):
    post(owner, match, call="keep", at=milliseconds(clock) + 60_000)
    clock.advance(1)

    assert post(owner, match, call="press", at=milliseconds(clock)).status_code == 200


def test_a_beaten_call_is_barred_in_the_next_spell(match, clock, owner, member):
    post(owner, match, call="press")
    post(member, match, call="keep")
    open_calls(match, clock, 2)

    answer = post(member, match, 2, call="keep")

    assert answer.status_code == 409
    assert "Keep ball was beaten" in answer.text


def test_a_call_seals_the_spells_that_nobody_has_looked_at(match, clock, owner):
    post(owner, match, call="press")
    clock.move_to(
        reveal.scheduled_at(match, next(e for e in match.timeline if e.get("spell") == 2))
    )

    assert post(owner, match, 2, call="keep").status_code == 200


@pytest.mark.parametrize(
    ("spell", "words"), [(0, "has 6 spells"), (2, "not opened"), (10**30, "has 6 spells")]
)
def test_only_the_open_spell_takes_calls(match, owner, spell, words):
    answer = post(owner, match, spell, call="press")

    assert answer.status_code == 409
    assert words in answer.text


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "Make a call"),
        ({"call": "hoof"}, "press, keep or counter"),
        ({"off": "3"}, "name one who comes on"),
        ({"off": "Smith", "on": "12"}, "by number"),
        ({"off": ["3"] * 50, "on": ["12"] * 50}, "more substitutions"),
    ],
)
def test_bad_input_is_refused_in_words(match, owner, fields, words):
    answer = post(owner, match, **fields)

    assert answer.status_code == 400
    assert words in answer.text


def test_the_wheel_takes_no_change_of_formation(match, owner):
    assert post(owner, match, call="press", formation="4-3-3").status_code == 409
    assert own(owner, match)["decisions"] == {}


def test_only_the_two_managers_may_call(match, outsider):
    assert [post(user, match, call="press").status_code for user in (outsider, None)] == [403, 403]


def test_a_visitor_is_not_taken_for_a_robots_manager(clock, owner):
    assert own(None, touchline_match(owner)) == {"side": None, "decisions": {}}


def test_a_private_match_does_not_exist_for_an_outsider(clock, owner, outsider):
    match = touchline_match(owner, room=Room.objects.create(public=False))

    assert post(outsider, match, call="press").status_code == 404


def test_a_standard_match_takes_no_calls(owner):
    assert "Standard rules" in post(owner, live_match(), call="press").text


def test_a_match_that_has_not_kicked_off_takes_no_calls(owner):
    match = open_match()
    Match.objects.update(rules="touchline", home_caller=owner)

    assert "not kicked off" in post(owner, match, call="press").text


def test_a_reload_gives_each_manager_his_own_calls_alone(match, clock, owner, member):
    post(owner, match, call="press")
    post(member, match, call="press")
    open_calls(match, clock, 2)
    post(owner, match, 2, call="keep")

    first = {"1": {"call": "press"}}
    assert own(owner, match) == {"side": "home", "decisions": first | {"2": {"call": "keep"}}}
    assert own(member, match) == {"side": "away", "decisions": first}


def test_a_call_is_one_update_and_nothing_else(match, owner):
    with CaptureQueriesContext(connection) as queries:
        calling.decide(match, owner, 1, {"call": "press"})

    assert [query["sql"].split()[:2] for query in queries] == [["UPDATE", '"matches_match"']]


def test_calls_have_a_limit_apart_from_other_writes(match, owner, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"writes": "0/hour", "calls": "2/hour"}

    assert [post(owner, match, call="press").status_code for _ in range(3)] == [200, 200, 429]


def test_a_call_does_not_ask_redis(match, owner, settings, monkeypatch):
    settings.REDIS_URL = "redis://unused"
    monkeypatch.setattr(limits, "_across_processes", lambda url: pytest.fail("It was asked."))

    assert post(owner, match, call="press").status_code == 200


def test_a_dismissed_managers_last_call_is_played_and_he_makes_no_more(match, clock, owner):
    post(owner, match, call="counter")
    calling.dismiss(match.room_id, owner)

    assert post(owner, match, call="press").status_code == 403
    assert played(match, clock)["calls"]["home"] == "counter"


def test_a_match_plays_on_when_its_managers_account_is_deleted(match, clock, owner):
    owner.delete()
    play_out(match, clock)

    assert reveal.status(match) == "finished"


def test_a_guest_who_signs_in_keeps_calling(clock, owner):
    guest = new_guest()
    match = touchline_match(away=guest, room=Room.objects.create(public=False))
    open_calls(match, clock, 1)
    post(guest, match, call="press")

    merge(guest, owner)

    assert own(owner, match) == {"side": "away", "decisions": {"1": {"call": "press"}}}
    assert post(owner, match, call="keep").status_code == 200


def test_a_guest_who_signs_in_as_his_rival_does_not_call_for_both(clock, owner):
    guest = new_guest()
    match = touchline_match(owner, guest)

    merge(guest, owner)

    match.refresh_from_db()
    assert (match.home_caller, match.away_caller) == (owner, None)


class TestOnThePitch:
    @pytest.fixture
    def match(self, clock, owner):
        bench = [(number, f"Reserve {number}", Position.ATTACKER, 60) for number in range(12, 17)]
        match = touchline_match(owner, setup=pitch_setup(), benches=(bench, ()))
        close_calls(match, clock)
        return match

    def test_changes_made_while_play_runs_take_effect_from_the_next_spell(
        self, match, clock, owner
    ):
        assert post(owner, match, 2, formation="4-3-3", off=[8, 11], on=[12, 13]).status_code == 200

        changes = {"formation": "4-3-3", "substitutions": [[8, 12], [11, 13]]}
        assert played(match, clock)["changes"]["home"] == changes

    def test_later_changes_replace_the_earlier_and_leave_the_call(self, match, clock, owner):
        open_calls(match, clock, 2)
        barred = reveal.events(match)[-1]["barred"]["home"]
        call = "keep" if barred == "press" else "press"
        post(owner, match, 2, call=call, off=11, on=12)

        answer = post(owner, match, 2, formation="4-3-3")

        assert answer.json()["decisions"] == {"2": {"call": call, "formation": "4-3-3"}}

    def test_empty_changes_withdraw_the_earlier(self, match, owner):
        post(owner, match, 2, off=11, on=12)

        assert post(owner, match, 2, formation="").json()["decisions"] == {}

    def test_a_fourth_substitution_is_refused(self, match, clock, owner):
        post(owner, match, 2, off=[9, 10, 11], on=[12, 13, 14])
        close_calls(match, clock)

        answer = post(owner, match, 3, off=8, on=15)

        assert answer.status_code == 409
        assert "substitutions" in answer.text
