from datetime import timedelta

import pytest

from matches import playing, reveal
from matches.engine.verify import disagreements
from tests.support.matches import touchline_match
from tests.support.spells import call, stored

pytestmark = pytest.mark.django_db


def test_a_skip_plays_the_call_in_hand_and_leaves_the_past_alone(match, clock, owner):
    call(match, owner, 1, "keep")
    clock.advance(1)
    before = reveal.events(match)

    playing.skip_to_the_end([match.pk])

    document = reveal.document(stored(match))
    assert document["events"][: len(before)] == before
    assert document["decisions"]["home"] == {"1": {"call": "keep"}}
    assert disagreements(document) == []


def test_only_robots_matches_can_be_brought_to_an_early_end(match, clock):
    robots, soon = touchline_match(), clock.now() + timedelta(seconds=9)

    assert playing.end_by([match.pk, robots.pk], soon) == 1
    assert (stored(robots).ends_at, stored(match).ends_at) == (soon, match.ends_at)


def test_an_end_is_never_brought_back_past_what_was_shown(clock):
    robots = touchline_match()
    clock.advance(20)
    before = reveal.events(robots)

    playing.end_by([robots.pk], robots.kicked_off_at)

    assert reveal.events(stored(robots))[: len(before)] == before
