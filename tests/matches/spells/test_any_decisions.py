from random import Random

import pytest

from ftbl_site.refusals import Refusal
from matches import calling, outages, reveal, spells
from matches.engine.teams import FORMATIONS
from matches.engine.touchline import CALLS
from matches.engine.verify import disagreements
from tests.support.matches import touchline_match
from tests.support.spells import GAMES, stored

pytestmark = pytest.mark.django_db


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
