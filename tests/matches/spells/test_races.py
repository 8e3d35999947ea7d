import pytest
from django.db import transaction

from matches import calling, outages, reveal, spells
from matches.models import Match
from tests.support.matches import close_calls, open_calls, touchline_match
from tests.support.races import at_once
from tests.support.spells import GAMES, call, stored

pytestmark = pytest.mark.django_db(transaction=True)


def seal_early(match):
    """As a process does whose clock is ahead, so that only the counter can stop a call."""
    with transaction.atomic():
        spells.seal_everything(Match.objects.filter(pk=match.pk))
    return stored(match).timeline


@pytest.mark.parametrize("head_start", range(4))
def test_a_call_that_meets_the_seal_is_played_or_refused(match, owner, head_start):
    def seal():
        for _ in range(head_start):
            stored(match)
        return seal_early(match)

    answer, shown = at_once(lambda: call(match, owner, 1, "counter"), seal)

    turned = next(event for event in shown if event["type"] == "calls")
    assert stored(match).timeline == shown
    assert turned["own"]["home"] is (answer == "counter")
    assert answer == "counter" or isinstance(answer, calling.TooLate)


def test_a_call_that_was_checked_before_the_seal_cannot_be_stored_after_it(match, clock, owner):
    read_in_time = stored(match)
    close_calls(match, clock)
    clock.advance(-1)

    with pytest.raises(calling.TooLate):
        calling.decide(read_in_time, owner, 1, {"call": "press"})
    assert calling.own(stored(match), owner.pk)["decisions"] == {}


def test_both_managers_calls_at_once_are_both_played(match, clock, owner, member):
    at_once(lambda: call(match, owner, 1, "keep"), lambda: call(match, member, 1, "press"))
    close_calls(match, clock)

    assert reveal.events(match)[-1]["calls"] == {"home": "keep", "away": "press"}


def test_a_call_and_a_change_sent_at_once_are_both_kept(clock, owner):
    match = touchline_match(owner, **GAMES["pitch"])
    open_calls(match, clock, 1)

    at_once(
        lambda: call(match, owner, 1, "keep"),
        lambda: calling.decide(stored(match), owner, 1, {"formation": "4-3-3"}),
    )

    assert stored(match).decisions_of("home") == {"1": {"call": "keep", "formation": "4-3-3"}}


def test_processes_that_seal_together_show_the_same_and_wait_once(match, clock, owner):
    call(match, owner, 1, "press")
    clock.advance(30)
    outages.note()

    first, *others = at_once(*[lambda: reveal.document(spells.seal([match.pk])[0])] * 3)

    assert others == [first, first]
    assert (len(first["waits"]), stored(match).sealed) == (1, 1)
