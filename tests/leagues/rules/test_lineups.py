import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leagues.rules import lineups
from matches.engine.teams import FORMATIONS, Position
from tests.support.squads import changed, even_squad

# Goalkeepers 1-2, defenders 3-9, midfielders 10-16, attackers 17-20.
SQUAD = even_squad()
FOUR_FOUR_TWO = [1, 3, 4, 5, 6, 10, 11, 12, 13, 17, 18]


def numbers(lineup):
    return [player.number for player in lineup.players]


def test_the_assistant_prefers_the_strong_to_the_merely_skilful():
    squad = changed(changed(SQUAD, 1, skill=4, fitness=14), 2, skill=3, fitness=20)
    assert lineups.pick(squad).players[0].number == 2


def test_the_assistant_finds_a_formation_for_five_good_midfielders():
    lineup = lineups.pick(changed(SQUAD, *range(3, 10), 17, 18, 19, 20, skill=1))
    assert FORMATIONS[lineup.formation][Position.MIDFIELDER] >= 4
    assert set(range(10, 17)) <= set(numbers(lineup))


@pytest.mark.parametrize(
    ("own", "played", "strength"),
    [
        ("defender", "defender", 60),
        ("defender", "midfielder", 45),
        ("defender", "attacker", 33),
        ("defender", "goalkeeper", 21),
        ("goalkeeper", "attacker", 21),
    ],
)
def test_playing_out_of_position_costs_strength(own, played, strength):
    assert SQUAD[0]._replace(position=Position(own)).strength_as(Position(played)) == strength


def test_only_an_injured_mans_place_is_filled_for_a_manager():
    squad = changed(changed(SQUAD, 4, injured_for=2), 9, 16, skill=5)
    assert numbers(lineups.pick(squad, "4-4-2", FOUR_FOUR_TWO)) == [1, 3, 9, *FOUR_FOUR_TWO[3:]]


@settings(max_examples=60)
@given(st.sets(st.integers(1, 16)), st.sampled_from(["", *FORMATIONS]))
def test_the_smallest_squad_fields_eleven_whoever_is_injured(injured, formation):
    squad = changed(even_squad((2, 5, 5, 4)), *injured, injured_for=3)
    lineup = lineups.pick(squad, formation)
    assert len({pick.number for pick in lineup.team("Bury", 9).players}) == 11
    assert len(injured & set(numbers(lineup))) == max(len(injured) - 5, 0)


@pytest.mark.parametrize(
    ("formation", "chosen", "reason"),
    [
        ("2-3-5", FOUR_FOUR_TWO, "Choose one of these formations: 4-4-2"),
        ("4-4-2", FOUR_FOUR_TWO[1:], "this one has 10"),
        ("4-4-2", [3, *FOUR_FOUR_TWO[1:]], "Player 3 is picked twice"),
        ("4-4-2", [99, *FOUR_FOUR_TWO[1:]], "not in your squad"),
        ("4-4-2", [2, *FOUR_FOUR_TWO[1:]], "Player 2 is injured"),
    ],
)
def test_an_illegal_lineup_has_its_reason(formation, chosen, reason):
    squad = changed(SQUAD, 2, injured_for=1)
    assert lineups.fault(squad, "4-4-2", FOUR_FOUR_TWO) is None
    assert reason in lineups.fault(squad, formation, chosen)
