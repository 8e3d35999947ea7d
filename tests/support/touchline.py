"""Touchline matches for the engine's tests, with no database."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from matches import reveal
from matches.engine import touchline
from matches.engine.registry import engine_of
from matches.engine.teams import FORMATIONS, Position, Side
from matches.engine.touchline import CALLS, HABITS, Reserve, plans
from matches.models import Match
from tests.support.setups import pitch_setup, ragged_setup, seed, wheel_setup

# A goalkeeper (12), a defender (13), a midfielder (14), an attacker (15) and a poor defender (16).
BENCH = (
    *(Reserve(number, f"Reserve {number}", own, 55) for number, own in enumerate(Position, 12)),
    Reserve(16, "Reserve 16", Position.DEFENDER, 20),
)


class Played(NamedTuple):
    seed: bytes
    setup: Any
    plans: dict
    decisions: dict

    @property
    def events(self):
        return engine_of(self.setup).timeline(*self)

    def deciding(self, side, spell, **decision):
        said = self.decisions[side] | {str(spell): decision}
        return self._replace(decisions=self.decisions | {str(side): said})

    def shown_when_calls_open(self, spell):
        events = self.events
        return events[: next(each["seq"] for each in events if each.get("spell") == spell)]

    def document(self):
        """As it is published at full time."""
        setup, events, start = self.setup, self.events, datetime(2026, 3, 6, 16, tzinfo=UTC)
        match = Match(
            format=setup.format,
            rules=setup.rules,
            engine=engine_of(setup).version,
            home={"name": setup.home.name},
            away={"name": setup.away.name},
            passive=getattr(setup, "passive", None),
            seed=self.seed.hex(),
            setup=setup.to_json(),
            plans=self.plans,
            decisions=self.decisions,
            timeline=events,
            kicked_off_at=start,
            ends_at=start + timedelta(milliseconds=events[-1]["offset"]),
        )
        return reveal.document(match, match.ends_at)


def wheel(**changes):
    return touchline.prepare(wheel_setup(**changes))


def pitch(benches=(BENCH, BENCH), **changes):
    return touchline.prepare(pitch_setup(**changes), benches=benches)


def sealed(setup, number=1, **given_plans):
    setup, both = engine_of(setup).seal(seed(number), setup, given_plans)
    return Played(seed(number), setup, both, {"home": {}, "away": {}})


def timelines(setup, count, **given_plans):
    """Of the same match under many seeds. The plans are made once, and not sealed."""
    both = sealed(setup, **given_plans).plans
    return [engine_of(setup).timeline(seed(number), setup, both) for number in range(count)]


def any_decision(random, played, side, spell):
    """One that is allowed, found by trying wild ones."""
    shown = played.shown_when_calls_open(spell)
    while True:
        pairs = [
            [random.randint(1, 14), random.randint(11, 17)] for _ in range(random.randint(0, 2))
        ]
        parts = {
            "call": random.choice(CALLS).value,
            "formation": random.choice(list(FORMATIONS)),
            "substitutions": pairs,
        }
        decision = {part: value for part, value in parts.items() if random.random() < 0.6}
        if not touchline.objection(played.setup, shown, side, spell, decision):
            return decision


def ragged_match(number):
    """Either format, with any benches, plans and decisions: the same for the same number."""
    random = Random(number)
    benches = [
        [each._replace(strength=random.randint(1, 100)) for each in random.sample(BENCH, 4)]
        for _ in Side
    ]
    setup = touchline.prepare(ragged_setup(number), first_call_ms=9000, benches=benches)
    habit = plans.habitual(setup, "away", random.choice(list(HABITS)), random.random())
    played = sealed(setup, number, away=habit)
    for spell in range(1, engine_of(setup).spells(setup) + 1):
        for side in Side:
            if random.random() < 0.3:
                played = played.deciding(side, spell, **any_decision(random, played, side, spell))
    return played
