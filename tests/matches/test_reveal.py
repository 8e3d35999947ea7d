import json
from datetime import timedelta

import pytest

from matches import playing, reveal
from matches.engine.draws import commitment
from tests.support.matches import live_match, open_match
from tests.support.setups import pitch_setup, wheel_setup

pytestmark = pytest.mark.django_db

A_MOMENT = timedelta(microseconds=1)


def test_before_kick_off_only_the_commitment_and_the_weather_are_known():
    match = open_match()
    shown = reveal.document(match)
    assert shown["commitment"] == commitment(bytes.fromhex(match.seed))
    assert (shown["status"], shown["weather"]) == ("upcoming", "Mist")
    assert (shown["seed"], shown["setup"], shown["events"]) == (None, None, [])


@pytest.mark.parametrize("setup", [wheel_setup(), pitch_setup()], ids=["wheel", "pitch"])
def test_each_event_and_its_score_appear_at_their_moment_and_not_before(setup):
    match = live_match(setup=setup)
    for event in match.timeline[1:]:
        moment = match.kicked_off_at + timedelta(milliseconds=event["offset"])
        assert reveal.events(match, moment - A_MOMENT, after=event["seq"] - 1) == []
        assert reveal.events(match, moment, after=event["seq"] - 1)[0]["seq"] == event["seq"]
        assert reveal.score(match, moment) == event["score"]


def test_the_seed_and_the_end_time_are_secret_until_full_time():
    match = live_match()
    nearly = json.dumps(reveal.document(match, match.ends_at - A_MOMENT))
    assert match.seed not in nearly
    assert reveal.timestamp(match.ends_at) not in nearly

    finished = reveal.document(match, match.ends_at)
    assert finished["status"] == "finished"
    assert finished["seed"] == finished["events"][-1]["seed"] == match.seed


def test_what_is_shown_does_not_depend_on_what_is_to_come(clock):
    match = live_match()
    clock.advance(12)
    shown = reveal.document(match)
    match.timeline[len(shown["events"]) :] = [{"offset": 999_000}]
    match.ends_at += timedelta(hours=1)
    assert reveal.document(match) == shown


def test_a_skip_ends_the_match_now_and_leaves_the_past_alone(clock):
    match = live_match()
    clock.advance(12)
    before = reveal.events(match)
    playing.skip_to_the_end([match.pk])
    match.refresh_from_db()

    after = reveal.events(match)
    assert after[: len(before)] == before
    assert {event["at"] for event in after[len(before) :]} == {reveal.timestamp(clock.now())}
    assert after[-1]["type"] == "full_time"
