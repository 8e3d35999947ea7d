import pytest

from leagues.rules import boardroom

ENGLAND = [20, 24, 24, 24]


@pytest.mark.parametrize(
    ("division", "seeding", "words"),
    [
        (1, 2, "Win the title"),
        (4, 1, "Win promotion"),
        (4, 12, "Finish in the top 10"),
        (1, 20, "Stay up"),
    ],
)
def test_the_board_asks_for_what_suits_the_squad(division, seeding, words):
    target = boardroom.target_place(ENGLAND, division, seeding)
    assert boardroom.target_words(ENGLAND, division, target) == words


def test_a_match_is_a_decider_only_near_a_line_and_near_the_end():
    points = [90, 80, 70, 68, *range(50, 30, -1)]
    assert boardroom.at_stake(ENGLAND, 4, points, place=4, matches_left=2) == "promotion"
    assert boardroom.at_stake(ENGLAND, 4, points, place=4, matches_left=9) is None
    assert boardroom.at_stake(ENGLAND, 4, points, place=22, matches_left=1) is None
    assert boardroom.at_stake(ENGLAND, 3, points, place=22, matches_left=1) == "survival"


@pytest.mark.parametrize(
    ("place", "mood"), [(7, "delighted"), (10, "pleased"), (12, "patient"), (13, "disappointed")]
)
def test_the_boards_verdict_follows_how_near_its_target_the_club_came(place, mood):
    assert mood in boardroom.verdict(target=10, place=place)
