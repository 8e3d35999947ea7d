import pytest

from leagues.rules.kits import Look, colour_name, look_alike
from leagues.rules.presets import KIT


def look(shirt, trim, pattern=0, emblem=0):
    return Look([KIT[shirt], KIT[trim]], (pattern, emblem))


@pytest.mark.parametrize(
    ("other", "alike"),
    [
        (look("navy", "white", pattern=5), True),
        (look("white", "navy", pattern=5), True),
        (look("black", "white", emblem=3), True),
        (look("black", "white", pattern=5), False),
        (look("navy", "red"), False),
    ],
    ids=["same colours", "turned round", "near colours", "another pattern", "another trim"],
)
def test_what_looks_like_navy_and_white_stripes(other, alike):
    assert look_alike(look("navy", "white"), other) is alike


def test_a_colour_from_a_file_counts_as_the_nearest_usual_one():
    assert [colour_name(each) for each in ("#ff0000", "#FFFFFF")] == ["red", "white"]
