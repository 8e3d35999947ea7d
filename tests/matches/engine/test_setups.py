import json
from fractions import Fraction

import pytest

from matches.engine.setups import from_json, to_json
from matches.engine.tunables import PitchTunables
from tests.support.setups import pitch_setup, ragged_setup, wheel_setup


def test_a_setup_comes_back_from_json_unchanged_and_holds_no_float():
    for number in range(40):
        setup = ragged_setup(number)
        stored = json.loads(json.dumps(to_json(setup)), parse_float=pytest.fail)
        assert from_json(stored) == setup


@pytest.mark.parametrize("order", [0, 6])
def test_an_order_outside_1_to_5_is_refused(order):
    with pytest.raises(ValueError, match="1 to 5"):
        wheel_setup(away_order=order)


def test_only_a_cup_tie_has_a_chance_to_go_through():
    with pytest.raises(ValueError, match="cup tie"):
        pitch_setup(home_through=Fraction(1, 3))


@pytest.mark.parametrize("change", [{"lowest_bar": 0}, {"penalty_chance": 1000}])
def test_tunables_under_which_a_match_might_never_end_are_refused(change):
    with pytest.raises(ValueError, match="never end"):
        pitch_setup(tunables=PitchTunables(**change))
