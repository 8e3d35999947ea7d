"""The substitutions that a robot or the assistant plans before a match on the Pitch."""

from dataclasses import replace
from functools import cache

from matches.engine.teams import TOP_STRENGTH, Pick, Position, Side, Team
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

    @cache
    def strength_from(first: int, player: Reserve, since: int) -> int:
        playing = OnField(player, player.position, since)
        return sum(playing.strength_in(spell, tunables) for spell in range(first, SPELLS + 1))

    def gain(off: Pick, on: Reserve, first: int) -> float:
        added = strength_from(first, on, since=first) - strength_from(first, Reserve(*off), since=1)
        return added / len(team.picked[off.position])

    options = [
        (gain(off, on, spell), Substitution(spell, off.number, on.number))
        for on in bench
        if on.position is not Position.GOALKEEPER
        for off in team.picked[on.position]
        for spell in range(EARLIEST, SPELLS + 1)
    ]
    chosen: list[Substitution] = []
    for added, option in sorted(options, reverse=True):
        if added > 0 and all(option.off != each.off and option.on != each.on for each in chosen):
            chosen.append(option)
    return tuple(sorted(chosen[:SUBSTITUTIONS]))
