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


@pytest.mark.parametrize(
    ("seeding", "words"),
    [(4, "Win promotion"), (5, "Reach the play-offs"), (9, "Finish in the top 7")],
)
def test_the_board_knows_of_the_play_offs(seeding, words):
    target = boardroom.target_place(ENGLAND, 4, seeding, play_offs=True)
    assert boardroom.target_words(ENGLAND, 4, target, play_offs=True) == words


def test_the_last_place_in_the_play_offs_is_worth_stopping_for():
    points = [99, 90, 85, 80, 75, 70, 69, *range(50, 33, -1)]
    assert "play-offs" in boardroom.at_stake(ENGLAND, 4, points, 7, 1, play_offs=True)


@pytest.mark.parametrize(("last_place", "target"), [(4, 7), (10, 10), (20, 10)])
def test_a_good_season_raises_the_next_target_and_a_bad_one_does_not_lower_it(last_place, target):
    assert boardroom.target_place(ENGLAND, 4, 12, last_place=last_place) == target


def test_the_board_is_not_delighted_four_seasons_running():
    verdicts = [
        boardroom.verdict(target=12, place=4),
        boardroom.verdict(target=10, place=7, last_place=4),
        boardroom.verdict(target=10, place=2, moved=1, last_place=7),
        boardroom.verdict(target=21, place=14, just_promoted=True),
    ]
    moods = [verdict.split()[3].strip(":,") for verdict in verdicts]
    assert moods == ["delighted", "satisfied", "delighted", "pleased"]


@pytest.mark.parametrize(("last_place", "is_used_to_it"), [(5, True), (13, False)])
def test_the_board_gets_used_to_success_only_after_a_good_season(last_place, is_used_to_it):
    verdict = boardroom.verdict(target=10, place=4, last_place=last_place)
    assert ("getting used to it" in verdict) is is_used_to_it
