from dataclasses import replace

import pytest

from leagues.rules.story import achievements, reviews
from leagues.rules.story.achievements import FEATS, Finish, Harvest
from leagues.rules.story.backstory import Backstory, Job, Transfer
from leagues.rules.story.games import Contest, Goal
from tests.support.stories import THEM, US, game, games, goals, race

NAMES = {US: "Bury", THEM: "York", 3: "Hull", 4: "Luton", 5: "Crewe", 6: "Derby"}
NOTHING = Harvest(golden_boot=False, best_manager=False, graduate_matches=0, top_facility=False)


def year(eve, final, ties=(), **facts):
    """It stood at `eve` all season, until its last match."""
    races = [race(eve, left=1)] * 19 + [race(final, left=0)]
    known = {"club": "Bury", "division": 2, "next_division": 2, "seeding": 3, "names": NAMES}
    played = [*games("WDL" * 6 + "WL"), *ties]
    return reviews.Year(played=played, races=races, eve=races[-2], final=races[-1], **known | facts)


TOP = {US: 45, 3: 38, 4: 37, 5: 20, THEM: 18, 6: 5}
SECOND = {3: 45, US: 38, 4: 37, 5: 20, THEM: 18, 6: 5}
THIRD = {3: 48, 4: 40, US: 38, THEM: 21, 5: 20, 6: 5}
FIFTH = {3: 48, 4: 40, THEM: 30, 5: 25, US: 20, 6: 19}
LAST = {3: 48, 4: 40, THEM: 30, 5: 25, 6: 19, US: 17}
CUP_FINAL, PLAY_OFF_FINAL = game(2, 1, contest=Contest.CUP), game(1, 0, contest=Contest.PLAY_OFF)


@pytest.mark.parametrize(
    ("season", "mood", "words"),
    [
        (year(TOP, TOP, next_division=1), "champions", "win the title, and go up to Division 1"),
        (year(TOP, TOP, [CUP_FINAL]), "champions", "the title and the cup"),
        (year(SECOND, SECOND, next_division=1), "promoted", "go up to Division 1."),
        (year(THIRD, THIRD, [PLAY_OFF_FINAL], next_division=1), "promoted", "the play-offs"),
        (year(THIRD, THIRD, [CUP_FINAL]), "cup", "lift the cup"),
        (year(SECOND, THIRD), "missed", "Promotion was lost on the last day"),
        (year(LAST, FIFTH), "survived", "out of the drop zone"),
        (year(LAST, LAST, [CUP_FINAL], next_division=3), "relegated", "won the cup as well"),
        (year(THIRD, THIRD), "plain", "Two points short of promotion"),
    ],
)
def test_each_way_to_end_a_season_has_its_own_mood(season, mood, words):
    ending = reviews.ending(season)
    assert ending.mood == mood
    assert words in ending.line


def test_the_review_of_a_last_day_slip_names_who_went_past():
    slip = "began the last day 2nd, lost 1\N{EN DASH}0 at home to York, and were overtaken by Luton"
    assert slip in reviews.summary(year(SECOND, THIRD))


def test_the_review_tells_what_was_bought_and_built_and_what_the_board_did():
    backstory = Backstory(
        signings=[Transfer("Al Ng", "Hull", 5000, 1), Transfer("Ed Yu", None, 9000, 2)],
        built={"Academy": 2},
        jobs={1: Job("Sam", {}, outcome="sacked")},
    )
    assert reviews.paragraphs(year(LAST, LAST, backstory=backstory))[-2:] == [
        "The biggest signing was Ed Yu, from abroad for £9,000. "
        "The builders took the academy to level 2.",
        "It cost Sam the job.",
    ]


def earned(season, earlier=(), harvest=NOTHING):
    return set(achievements.in_a_season(season, earlier, US, harvest))


def test_an_ordinary_season_achieves_nothing():
    assert earned(year(THIRD, THIRD), [Finish(0, US, 2, 2, sacked=False)]) == set()


def test_an_ordinary_match_achieves_nothing():
    assert list(achievements.in_a_match(games("WWWWWD"), goals("UT"), above=2)) == []


def test_every_achievement_can_be_earned():
    comeback = [*goals("TT"), *[Goal(True, "Al Ng")] * 7]
    run = [*games("W" * 15), game(7, 2, contest=Contest.CUP)]
    promoted = year(TOP, TOP, [CUP_FINAL, PLAY_OFF_FINAL], next_division=1)
    past = [Finish(0, THEM, 4, 3, sacked=True), *[Finish(0, US, 2, 2, sacked=False)] * 4]
    assert set(FEATS) == {
        *achievements.in_a_match(run, comeback, above=2),
        *earned(promoted, past, Harvest(True, True, 30, True)),
        *earned(year(TOP, TOP, division=1, next_division=1), past),
        *earned(year(LAST, FIFTH)),
        *earned(replace(year(THIRD, THIRD), played=games("WW"), rival=THEM)),
    }


@pytest.mark.parametrize(("seeding", "words"), [(5, "to build on"), (4, "work to do")])
def test_a_place_in_the_lower_half_is_judged_by_what_was_expected(seeding, words):
    fourth = {3: 48, 4: 40, THEM: 35, US: 30, 5: 20, 6: 5}
    assert words in reviews.ending(year(fourth, fourth, seeding=seeding)).line
