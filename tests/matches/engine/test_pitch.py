from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random
from statistics import fmean

import pytest

from leagues.rules.pyramid import LEVELS, upset_chance
from matches.engine.bars import chances_for
from matches.engine.odds import odds_before
from matches.engine.teams import FORMATIONS, Side
from tests.support.setups import (
    matches,
    pitch_setup,
    ragged_team,
    team,
    within_sampling_error,
)

UNEVEN = pitch_setup(home=ragged_team(Random(3)), away=ragged_team(Random(4), "Bury"))


@pytest.fixture(scope="module")
def played():
    return matches(UNEVEN, 1200)


def attacks(played, side=None):
    found = [each for events in played for each in events if each["type"] == "attack"]
    return [each for each in found if side in (None, each["side"])]


def shots(played, side):
    return [each for each in attacks(played, side) if len(each["steps"]) == 3]


def test_results_come_as_often_as_the_exact_odds_say(played):
    winners = Counter(events[-1]["winner"] for events in played)
    for winner, chance in zip(("home", None, "away"), odds_before(UNEVEN), strict=True):
        assert within_sampling_error(winners[winner], len(played), chance)


@pytest.mark.parametrize("side", Side)
def test_a_toss_ends_in_a_lost_ball_or_a_goal_as_often_as_worked_out(played, side):
    outcomes = Counter(each["outcome"] for each in attacks(played, side))
    for outcome, chance in chances_for(UNEVEN, side)._asdict().items():
        assert within_sampling_error(outcomes[outcome], outcomes.total(), chance)


def test_a_match_ends_when_the_ball_has_been_lost_8_to_20_times(played):
    lost = {sum(each.get("outcome") == "lost" for each in events) for events in played}
    assert lost == set(range(8, 21))
    assert all(attacks([events])[-1]["outcome"] == "lost" for events in played)


def test_an_equal_roll_is_a_tackle_that_the_clearly_stronger_player_wins(played):
    close_ones = set()
    for attack in attacks(played[:300]):
        own, rival = UNEVEN.team(Side(attack["side"])), UNEVEN.team(Side(attack["side"]).other)
        for step in attack["steps"][:2]:
            edge = (
                own.players[step["player"] - 1].strength
                - rival.players[step["opponent"] - 1].strength
            )
            assert step["tackle"] == (step["roll"] == step["bar"])
            if step["tackle"] and abs(edge) <= 10:
                close_ones.add((edge > 0, step["won"]))
            else:
                assert step["won"] == (edge > 0 if step["tackle"] else step["roll"] > step["bar"])
    assert len(close_ones) == 4


def test_minutes_run_from_1_to_90_round_a_half_time_and_always_take_as_long(played):
    for events in played:
        minutes = [each["minute"] for each in events]
        (half_time,) = (each for each in events if each["type"] == "half_time")
        assert minutes == sorted(minutes)
        assert (minutes[1] >= 1, half_time["minute"], minutes[-1]) == (True, 45, 90)
    assert {events[-1]["offset"] for events in played} == {64_500}


def test_a_strength_of_100_never_misses_and_a_strength_of_1_never_scores():
    played = matches(pitch_setup(home=team(strength=100), away=team("Bury", 1)), 60)
    assert {each["outcome"] for each in shots(played, "home")} == {"goal"}
    assert {each["outcome"] for each in shots(played, "away")} == {"missed"}


def with_scores(name, formation, morale, defence, midfield, attack):
    """A side whose scores round to these."""
    back, middle = round(defence / 0.18), round(midfield / 0.18)
    front = min(round((3 * attack / 0.18 - middle) / 2), 100)
    side = team(name, back, formation, morale, midfielder=middle, attacker=front)
    assert [round(each) for each in side.scores] == [morale, defence, midfield, attack]
    return side


def test_side_b_of_the_original_design_outscores_side_a_and_a_better_midfield_shoots_more():
    a = with_scores("A", "4-4-2", 12, 9, 11, 10)
    # Two attackers and a midfielder can reach 16 only with one midfielder above the rest.
    b = team("B", 67, "3-5-2", 14, midfielder=52, attacker=100)
    b = replace(b, players=(*b.players[:8], b.players[8]._replace(strength=68), *b.players[9:]))
    assert [round(each) for each in b.scores] == [14, 12, 10, 16]

    played = matches(pitch_setup(home=a, away=b), 300)
    improved = matches(pitch_setup(home=a, away=with_scores("B", "3-5-2", 14, 12, 13, 16)), 300)

    # The design knows no home advantage, so each side has its turn at home.
    returned = matches(pitch_setup(home=b, away=a), 300)

    def goals(played, side):
        return sum(events[-1]["score"][side] for events in played)

    assert goals(played, "away") > goals(played, "home")
    by_b = goals(played, "away") + goals(returned, "home")
    assert by_b > 2 * (goals(played, "home") + goals(returned, "away"))
    assert len(shots(improved, "away")) > 1.1 * len(shots(played, "away"))


@pytest.mark.parametrize("strength", [30, 45, 60, 75, 85])
def test_with_equal_players_no_formation_is_a_tenth_of_a_point_better_than_another(strength):
    def points(own, rival):
        own, rival = team(strength=strength, formation=own), team("Bury", strength, rival)
        home = odds_before(pitch_setup(home=own, away=rival))
        away = odds_before(pitch_setup(home=rival, away=own))
        return fmean((3 * home.home + home.draw, 3 * away.away + away.draw))

    for rival in FORMATIONS:
        earned = [points(own, rival) for own in FORMATIONS]
        assert max(earned) - min(earned) < 0.1


@pytest.mark.parametrize("through", [None, Fraction(1, 2)])
def test_every_cup_tie_ends_with_a_winner_whatever_the_squads(through):
    for home, away in product((1, 100), repeat=2):
        sides = {"home": team(strength=home), "away": team("Bury", away)}
        setup = pitch_setup(**sides, knockout=True, home_through=through)
        assert all(events[-1]["winner"] in list(Side) for events in matches(setup, 3))


def test_a_winner_who_cannot_win_in_200_tries_takes_a_level_match_on_penalties():
    hopeless, mighty = team(strength=1), team("Bury", 100)
    certain = Fraction(10**9 - 1, 10**9)
    setup = pitch_setup(home=hopeless, away=mighty, knockout=True, home_through=certain)
    ends = [events[-1] for events in matches(setup, 3)]

    assert [(each["winner"], each["score"]) for each in ends] == [
        ("home", {"home": 0, "away": 0})
    ] * 3
    assert all(each["penalties"]["home"] > each["penalties"]["away"] for each in ends)


@pytest.mark.parametrize("level", LEVELS)
def test_24_beats_88_as_often_as_the_table_says_whatever_their_skill(level):
    setup = pitch_setup(knockout=True, home_through=upset_chance(24, 88, level))
    through = sum(events[-1]["winner"] == "home" for events in matches(setup, 400))
    table = (0.273, 0.136, 0.091, 0.068, 0.055, 0.045, 0.039)
    assert within_sampling_error(through, 400, table[level - 1])
