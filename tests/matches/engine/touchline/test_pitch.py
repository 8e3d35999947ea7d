from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from leagues.rules.pyramid import upset_chance
from matches.engine import touchline
from matches.engine.odds import chance_through, odds_after, odds_before
from matches.engine.teams import Position, Side
from matches.engine.touchline import Reserve
from matches.engine.touchline.v1.elevens import Eleven
from tests.support.setups import team, within_sampling_error
from tests.support.touchline import BENCH, pitch, sealed, timelines


def calls_of(events, spell):
    return next(each for each in events if each["type"] == "calls" and each["spell"] == spell)


def eleven_after(**changes):
    """By shirt number: the line and the strength in spell 2."""
    events = sealed(pitch()).deciding("home", 2, **changes).events
    players = calls_of(events, 2)["teams"]["home"]["players"]
    return {each["number"]: (each["position"], each["strength"]) for each in players}


def objection(played, spell, **changes):
    found = touchline.objection(
        played.setup, played.shown_when_calls_open(spell), "home", spell, changes
    )
    return found and found.code


def test_the_counter_is_shared_out_over_six_spells():
    totals = set()
    for events in timelines(pitch(), 80):
        lost = Counter(each["spell"] for each in events if each.get("outcome") == "lost")
        assert len(lost) == 6
        assert max(lost.values()) - min(lost.values()) <= 1
        totals.add(lost.total())
    assert totals == set(range(8, 21))


@pytest.mark.parametrize(
    ("home", "away", "bars"),
    [
        ("press", "press", {"home": 11, "away": 12}),
        ("press", "keep", {"home": 6, "away": 12}),
        ("keep", "counter", {"home": 11, "away": 18}),
        ("counter", "press", {"home": 6, "away": 18}),
    ],
)
def test_a_winning_call_moves_the_defence_bars(home, away, bars):
    played, seen = sealed(pitch()), {"home": set(), "away": set()}
    for number in range(30):
        events = sealed(played.setup, number, **played.plans)
        for each in events.deciding("home", 1, call=home).deciding("away", 1, call=away).events:
            if each.get("spell") == 1 and len(each.get("steps", ())) > 1:
                seen[each["side"]].add(each["steps"][1]["bar"])
    assert {side: min(rounded) for side, rounded in seen.items()} == bars
    assert all(max(seen[side]) <= bar + 1 for side, bar in bars.items())


def test_outfield_players_tire_and_the_goalkeeper_does_not():
    players = Eleven(pitch(home=team(strength=80)), Side.HOME).team_in(6).players
    assert [each.strength for each in players] == [80] + [60] * 10


def test_a_substitute_comes_on_fresh():
    eleven = eleven_after(substitutions=[[2, 13]])
    assert (eleven[13], eleven[3], 2 in eleven) == (("defender", 55), ("defender", 52), False)


@pytest.mark.parametrize(("spell", "strengths"), [(3, [61, 58, 55, 52]), (5, [72, 69])])
def test_a_later_substitute_plays_above_himself_against_tired_legs(spell, strengths):
    eleven = Eleven(pitch(), Side.HOME)
    eleven.change(spell, {"substitutions": [[2, 13]]})
    teams = [eleven.team_in(each) for each in range(spell, 7)]
    assert [p.strength for each in teams for p in each.players if p.number == 13] == strengths


def test_the_timing_of_substitutions_decides_whether_they_pay():
    weaker = [each._replace(strength=47) for each in BENCH]
    setup = pitch(benches=(weaker, ()))

    def points(*spells):
        planned = setup.home_substitutions
        made = tuple(each._replace(spell=spell) for spell in spells for each in planned)
        odds = odds_before(replace(setup, home_substitutions=made))
        return 3 * odds.home + odds.draw

    assert points(2) < points() < points(5) - 0.08
    assert points(3) < points(6) < points(5)


def test_a_new_formation_moves_one_man_out_of_his_line():
    assert eleven_after(formation="4-3-3")[9] == ("attacker", 39)


def test_a_substitute_takes_his_own_line_in_a_new_formation():
    eleven = eleven_after(formation="5-4-1", substitutions=[[11, 13]])
    assert eleven[13] == ("defender", 55)


def test_an_outfield_player_may_go_in_goal_at_a_price():
    assert eleven_after(substitutions=[[1, 15]])[15] == ("goalkeeper", 19)


def test_the_assistant_brings_on_equals_at_half_time_and_leaves_the_rest():
    planned = pitch().home_substitutions
    assert [(each.spell, each.on) for each in planned] == [(4, 13), (4, 14), (4, 15)]


def test_the_assistant_gives_a_weaker_man_less_time():
    [planned] = pitch(benches=([Reserve(15, "Sub", Position.ATTACKER, 34)], ())).home_substitutions
    assert planned.spell == 6


def test_a_persons_substitution_takes_the_place_of_the_assistants():
    played = sealed(pitch()).deciding("home", 2, substitutions=[[2, 16]])
    came_on = {side: touchline.who_played(played.setup, played.events, side)[11:] for side in Side}
    assert came_on == {"home": [16], "away": [13, 14, 15]}


def test_a_change_of_formation_leaves_the_assistants_substitutions():
    played = sealed(pitch()).deciding("home", 2, formation="3-5-2", substitutions=[])
    assert touchline.who_played(played.setup, played.events, "home")[11:] == [13, 14, 15]


def test_fresh_legs_raise_the_odds():
    assert (
        odds_before(pitch(benches=(BENCH, ()))).home
        > odds_before(pitch(benches=((), ()))).home + 0.01
    )


def test_the_odds_follow_a_change_once_it_is_shown():
    played = sealed(pitch())
    weakened = played.deciding("home", 1, substitutions=[[10, 12], [11, 16]])
    usual, worse = (odds_after(each.setup, calls_of(each.events, 1)) for each in (played, weakened))
    assert worse.home < usual.home - 0.1


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"formation": "2-3-5"}, "unknown_formation"),
        ({"substitutions": [[2, 14]]}, "not_on_the_field"),
        ({"substitutions": [[3, 13]]}, "not_on_the_bench"),
        ({"substitutions": [[3, 2]]}, "not_on_the_bench"),
        ({"substitutions": [[3, 14], [3, 15]]}, "not_on_the_field"),
        ({"substitutions": [[3, 14], [4, 14]]}, "not_on_the_bench"),
        ({"substitutions": [[3, 14], [4, 15], [5, 16]]}, "no_substitutions_left"),
        ({"substitutions": [[13, 14], [4, 15]], "formation": "3-4-3"}, None),
    ],
)
def test_what_may_follow_a_first_substitution(changes, code):
    played = sealed(pitch()).deciding("home", 2, substitutions=[[2, 13]])
    assert objection(played, 3, **changes) == code


def test_the_assistants_substitutions_count_towards_the_three():
    assert objection(sealed(pitch()), 5, substitutions=[[2, 16]]) == "no_substitutions_left"


def test_changes_are_taken_while_the_spell_before_is_played_but_no_sooner():
    played, change = sealed(pitch()), {"formation": "4-3-3"}
    shown = played.events[:4]
    assert touchline.objection(played.setup, shown, "home", 2, change) is None
    assert touchline.objection(played.setup, shown, "home", 3, change).code == "not_open"


def test_a_reserve_cannot_wear_a_starters_number():
    with pytest.raises(ValueError, match="Two of Torquay's players have the same number"):
        pitch(benches=([BENCH[0]._replace(number=9)], ()))


def test_played_matches_agree_with_the_odds():
    setup = pitch(home=team(strength=62, formation="4-3-3"))
    winners = Counter(events[-1]["winner"] for events in timelines(setup, 500))
    for winner, chance in zip(("home", None, "away"), odds_before(setup), strict=True):
        assert within_sampling_error(winners[winner], 500, chance)


@pytest.mark.parametrize(("rating", "level"), [(24, 1), (24, 7), (1, 1), (80, 1)])
def test_a_handicap_gives_the_chance_in_the_cups_table(rating, level):
    chance = upset_chance(rating, 88, level)
    setup = pitch(
        home=team(strength=40), away=team(strength=75), knockout=True, home_through=chance
    )
    assert chance_through(setup) == pytest.approx(float(chance), abs=0.005)


def test_played_ties_between_divisions_go_by_rank_and_not_by_skill():
    setup = pitch(home=team(strength=75), knockout=True, home_through=Fraction(3, 11))
    through = sum(events[-1]["winner"] == "home" for events in timelines(setup, 300))
    assert within_sampling_error(through, 300, 3 / 11)
