import pytest

from leagues.field.dugout import Dugout
from leagues.models import Player
from matches.engine.touchline import HABITS


def dugout_of(manager):
    return Dugout(manager.clubs.get())


@pytest.mark.parametrize(
    ("own_skill", "rivals_skill", "advice"),
    [(2, 4, "fewer suit you"), (4, 2, "more suit you"), (3, 3, "It makes little")],
)
def test_the_advice_follows_the_odds(host, owner, own_skill, rivals_skill, advice):
    host.league(owner)
    Player.objects.update(skill=rivals_skill, fitness=16)
    owner.clubs.get().players.update(skill=own_skill)
    assert advice in dugout_of(owner).advice


def test_before_the_last_match_the_advice_is_that_nothing_is_saved(host, owner):
    host.play_round(host.league(owner, legs=1, public=False), rounds=2)
    assert dugout_of(owner).advice == "None carry over to next season."


def test_a_manager_is_a_newcomer_until_his_first_order(host, owner):
    league = host.league(owner)
    assert dugout_of(owner).is_newcomer
    host.order(league, owner, 3)
    assert not dugout_of(owner).is_newcomer


def test_the_wheel_shown_before_kick_off_is_the_one_that_is_played(host, owner):
    league = host.league(owner)
    dugout = dugout_of(owner)
    match, briefing = dugout.fixture.match, dugout.briefing
    host.kick_off(league)
    match.refresh_from_db()
    colours = [sector["colour"] for sector in match.timeline[0]["sectors"]]
    assert briefing == {
        "goalSectors": {"home": colours.count("black"), "away": colours.count("red")}
    }


def test_during_a_match_with_calls_both_this_rival_and_the_next_are_scouted(host, owner):
    league = host.league(owner, rules="touchline")
    first = dugout_of(owner).fixture
    host.kick_off(league)
    dugout = dugout_of(owner)
    for fixture in (first, dugout.fixture):
        briefing = dugout.briefings[fixture.match_id]
        assert briefing["firstMatch"]
        assert HABITS[fixture.opponent_of(dugout.club).habit.name].words in briefing["scouting"]


def test_before_kick_off_on_the_pitch_both_formations_are_shown(host, owner):
    league = host.league(owner, format="pitch")
    dugout = dugout_of(owner)
    match, briefing = dugout.fixture.match, dugout.briefing
    host.kick_off(league)
    match.refresh_from_db()
    assert briefing["formations"] == {
        side: match.setup[side]["formation"] for side in ("home", "away")
    }
