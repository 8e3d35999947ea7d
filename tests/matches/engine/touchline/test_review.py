import pytest

from matches.engine.odds import odds_before
from matches.engine.teams import Side
from matches.engine.touchline import gained_by_calls, review
from tests.support.touchline import pitch, ragged_match, sealed, timelines, wheel


@pytest.mark.parametrize("number", range(12))
def test_the_odds_the_calls_and_the_ball_add_up_to_the_points_won(number):
    played = ragged_match(number)
    events = played.events
    for side in Side:
        parts = review(played.setup, events, side)
        won = {side: 3000, None: 1000, side.other: 0}[events[-1]["winner"]]
        assert parts["expected"] + parts["calls"] + parts["ball"] == parts["points"] == won
        assert played.setup.knockout or parts["decider"] == 0


def test_the_expected_points_are_those_of_the_odds_at_kick_off():
    played = sealed(wheel(home_rating=240, away_rating=880))
    odds = odds_before(played.setup)
    expected = review(played.setup, played.events, "away")["expected"]
    assert expected == round(3000 * odds.away + 1000 * odds.draw)


def test_a_winning_call_gains_for_one_side_and_costs_the_other():
    played = sealed(wheel()).deciding("home", 1, call="counter").deciding("away", 1, call="press")
    home, away = (review(played.setup, played.events, side)["spells"][0] for side in Side)
    assert home["calls"] > 0 > away["calls"]


def test_what_another_call_would_have_brought_is_what_it_does_bring():
    for number in range(6):
        played = sealed(wheel(), number)
        for spell in review(played.setup, played.events, "away")["spells"]:
            for other in spell["others"]:
                replay = played.deciding("away", spell["spell"], call=other["call"]).events
                real = review(played.setup, replay, "away")["spells"][spell["spell"] - 1]
                assert (other["winner"], other["score"]) == (real["winner"], real["score"])
                assert other["expected"] == real["after"] - real["ball"]


def test_the_turning_point_of_a_late_winner_is_its_spell():
    matches = (sealed(wheel(passive=30), number) for number in range(500))
    played = next(
        each
        for each in matches
        if [event["spell"] for event in each.events if event["goal"]] == [6]
    )
    assert review(played.setup, played.events, "home")["turning_point"] == 6


def test_a_beaten_call_that_sound_play_also_makes_is_a_fair_guess():
    played = sealed(wheel()).deciding("home", 1, call="press").deciding("away", 1, call="counter")
    assert review(played.setup, played.events, "home")["spells"][0]["fair"]


def test_the_assistants_calls_are_all_fair_but_a_random_callers_are_not():
    def verdicts(played):
        return {each["fair"] for each in review(played.setup, played.events, "home")["spells"]}

    at_random = {"calls": [{"0": [[1, 1, 1]] * 7}] * 6}
    assert set().union(*(verdicts(sealed(wheel(), n)) for n in range(20))) == {True}
    assert False in set().union(*(verdicts(sealed(wheel(), n, home=at_random)) for n in range(20)))


def test_an_unfinished_match_has_no_review():
    played = sealed(wheel())
    with pytest.raises(ValueError, match="finished"):
        review(played.setup, played.events[:-1], "home")


@pytest.mark.parametrize("setup", [wheel(), pitch()], ids=["wheel", "pitch"])
def test_what_the_calls_gained_is_the_same_alone_as_in_the_review(setup):
    for events in timelines(setup, 5):
        assert gained_by_calls(setup, events, "away") == review(setup, events, "away")["calls"]
