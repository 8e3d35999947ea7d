"""The substitutions that a robot or the assistant plans before a match on the Pitch."""

from dataclasses import replace
from functools import cache
from itertools import product

from matches.engine.teams import TOP_STRENGTH, Position, Side, Team
from matches.engine.touchline.setups import (
    Bench,
    Benches,
    Reserve,
    SpellTunables,
    Substitution,
    TouchlinePitchSetup,
)
from matches.engine.touchline.v1.elevens import SPELLS, SUBSTITUTIONS, OnField

EARLIEST = 4  # Half-time: the eleven that the manager picked gets the first half.


def with_benches(setup: TouchlinePitchSetup, benches: Benches) -> TouchlinePitchSetup:
    home, away = (_bench(setup.team(side), each) for side, each in zip(Side, benches, strict=True))
    return replace(
        setup,
        home_bench=home,
        away_bench=away,
        home_substitutions=best_substitutions(setup.home, home, setup.spell_tunables),
        away_substitutions=best_substitutions(setup.away, away, setup.spell_tunables),
    )


def _bench(team: Team, given: Bench) -> tuple[Reserve, ...]:
    bench = tuple(
        Reserve(number, name, Position(own), strength) for number, name, own, strength in given
    )
    numbers = [each.number for each in team.players] + [each.number for each in bench]
    if len(set(numbers)) < len(numbers):
        raise ValueError(f"Two of {team.name}'s players have the same number.")
    if not all(1 <= reserve.strength <= TOP_STRENGTH for reserve in bench):
        raise ValueError(f"A player's strength runs from 1 to {TOP_STRENGTH}.")
    return bench


def best_substitutions(
    team: Team, bench: tuple[Reserve, ...], tunables: SpellTunables
) -> tuple[Substitution, ...]:
    """Like for like, each timed to add most to its line over the rest of the match."""
    options = []
    for on, spell in product(bench, range(EARLIEST, SPELLS + 1)):
        line = [] if on.position is Position.GOALKEEPER else team.picked[on.position]
        coming = _strength_from(spell, on.strength, spell, tunables)
        for off in line:
            if (added := coming - _strength_from(spell, off.strength, 1, tunables)) > 0:
                options.append((added / len(line), Substitution(spell, off.number, on.number)))
    chosen: list[Substitution] = []
    for _, option in sorted(options, reverse=True):
        if all(option.off != each.off and option.on != each.on for each in chosen):
            chosen.append(option)
    return tuple(sorted(chosen[:SUBSTITUTIONS]))


@cache
def _strength_from(first: int, strength: int, since: int, tunables: SpellTunables) -> int:
    """An outfield player's in his own line, added up over the spells from `first`."""
    line = Position.MIDFIELDER
    playing = OnField(Reserve(0, "", line, strength), line, since)
    return sum(playing.strength_in(spell, tunables) for spell in range(first, SPELLS + 1))
