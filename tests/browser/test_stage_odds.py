import pytest

from matches.engine.teams import Side
from tests.support.stage import finished_where, match_where

IS_CUT_SHORT = "(name) => name.scrollWidth > name.clientWidth"


def names_shown_whole(screen, match, names):
    for side, name in zip(Side, names, strict=True):
        getattr(match, side)["name"] = name
    match.save(update_fields=["home", "away"])
    screen.open(match)
    labels = [screen.part(f"{side}OddsName") for side in Side]
    return [each.text_content() for each in labels if not each.evaluate(IS_CUT_SHORT)]


@pytest.mark.parametrize("names", [["Foxhollow Rangers", "Bury"], ["Bury", "Foxhollow Rangers"]])
def test_on_a_phone_a_long_name_takes_the_room_that_a_short_one_leaves(screen, names):
    assert names_shown_whole(screen, finished_where(), names) == names


def test_on_a_phone_two_long_names_fit_beside_the_live_odds(screen):
    names = ["Foxhollow Rangers", "Highmarsh United"]
    assert names_shown_whole(screen, match_where(), names) == names
