"""A Touchline match on the Pitch: six spells, each with its share of the counter."""

from matches.engine.attacks import COUNTERS, Attack, RunOfPlay
from matches.engine.events import Event, leader
from matches.engine.formats import Json
from matches.engine.penalties import shoot_out
from matches.engine.pitch import BEATS, DAWDLE, HALF, on_the_clock, told
from matches.engine.teams import Side
from matches.engine.touchline.decisions import changes_in, decision_for
from matches.engine.touchline.setups import TouchlinePitchSetup
from matches.engine.touchline.v1.calling import Calling
from matches.engine.touchline.v1.elevens import SPELLS, Eleven
from matches.engine.touchline.v1.spell import Spell

MINUTES = 2 * HALF // SPELLS


class _RunOfSpell(RunOfPlay):
    def until_lost(self, counter: int) -> list[tuple[Attack, int]]:
        """Each attack with its share of the clock."""
        attacks = []
        while counter:
            attack = self._attack(self.draws.choice(list(Side)))
            attacks.append((attack, BEATS[attack.outcome] + self.draws.below(DAWDLE + 1)))
            counter -= attack.outcome == "lost"
        return attacks


class PitchMatch:
    def __init__(self, setup: TouchlinePitchSetup, calling: Calling) -> None:
        self.setup = setup
        self.calling = calling
        self.timeline = calling.timeline
        self.elevens = {side: Eleven(setup, side) for side in Side}
        # On every event from a person's first change, since the odds after it depend on them.
        self.so_far: Json = {}

    def play(self) -> list[Event]:
        tunables = self.setup.tunables
        self.timeline.add("kick_off", tunables.kick_off_ms, minute=0, spells=SPELLS)
        for number, counter in enumerate(self._shares_of_the_counter(), 1):
            spell = self._call(number)
            self._attack(number, spell, counter)
            if number * MINUTES == HALF:
                stage = {"minute": HALF, "barred": self.calling.barred, **self.so_far}
                self.timeline.add("half_time", tunables.half_time_ms, **stage)
        result: Json = {"winner": leader(self.timeline.score)}
        if self.setup.knockout and not result["winner"]:
            for kick in shoot_out(spell.setup, self.calling.draws("decider")):
                self.timeline.add("penalty", tunables.penalty_ms, minute=2 * HALF, **kick)
                result = {"winner": leader(kick["penalties"]), "penalties": kick["penalties"]}
        self.timeline.add("full_time", 0, minute=2 * HALF, **result)
        return self.timeline.events

    def _shares_of_the_counter(self) -> list[int]:
        draws = self.calling.draws("counter")
        each, spare = divmod(draws.choice(COUNTERS), SPELLS)
        longer = draws.sample(range(SPELLS), spare)
        return [each + (at in longer) for at in range(SPELLS)]

    def _call(self, number: int) -> Spell:
        minute = (number - 1) * MINUTES
        self.calling.open(number, minute=minute, **self.so_far)
        self.calling.close(number)
        changes = {side.value: self._change(side, number) for side in Side}
        teams = {side: eleven.team_in(number) for side, eleven in self.elevens.items()}
        shown = {side.value: teams[side].to_json() if changes[side] else None for side in Side}
        self.calling.show(number, minute=minute, changes=changes, teams=shown, **self.so_far)
        return Spell(self.setup, teams)

    def _change(self, side: Side, number: int) -> Json | None:
        if own := changes_in(decision_for(self.calling.decisions, side, number)):
            earlier = self.so_far.get("own_changes", {})
            by_spell = earlier.get(side, {}) | {str(number): own}
            self.so_far = {"own_changes": earlier | {side.value: by_spell}}
        return self.elevens[side].change(number, own)

    def _attack(self, number: int, spell: Spell, counter: int) -> None:
        bars = {side: spell.bars(side, self.calling.win) for side in Side}
        draws = self.calling.draws(f"spell {number}")
        timed = _RunOfSpell(spell.setup, bars, draws).until_lost(counter)
        start, length = (number - 1) * MINUTES, self.setup.pace.spell_ms
        for attack, duration, minute in on_the_clock(timed, start, MINUTES, length):
            self.timeline.add(
                "attack",
                duration,
                attack.goal,
                minute=minute,
                **told(attack),
                spell=number,
                calls=self.calling.calls,
                effect=_effect(attack, spell.plain[attack.side].defence),
                **self.so_far,
            )


def _effect(attack: Attack, plain_bar: int) -> str | None:
    """Only where the roll would have gone the other way however the plain bar was rounded."""
    if attack.outcome == "goal" and 1000 * (attack.steps[1]["roll"] + 1) <= plain_bar:
        return "scored"
    if attack.outcome == "cleared" and 1000 * (attack.steps[1]["roll"] - 1) >= plain_bar:
        return "cleared"
    return None
