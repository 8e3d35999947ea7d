"""What a page tells the stage about a match that is its viewer's own."""

from typing import Any

from leagues.models import Club, Fixture, Friendly
from leagues.reports import scouting
from leagues.rules.friendly import friendly_setup
from leagues.rules.rule_sets import RULE_SETS
from leagues.rules.scouting import NO_PATTERN
from matches.engine.formats import Rules, Setup
from matches.engine.sectors import count_sectors
from matches.engine.setups import WheelSetup

Briefing = dict[str, Any]  # as js/stage/stage.js takes it


def of_wheel(setup: Setup) -> Briefing:
    """Each side's goal sectors if the match kicked off now. Nothing, if it has no wheel."""
    if not isinstance(setup, WheelSetup):
        return {}
    counts = count_sectors(setup.home_rating, setup.away_rating, setup.passive)
    return {"goalSectors": {"home": counts.black, "away": counts.red}}


def of_formations(setup: Setup) -> Briefing:
    """How the sides would stand if the match kicked off now. Nothing, if it has a wheel."""
    if isinstance(setup, WheelSetup):
        return {}
    return {"formations": {"home": setup.home.formation, "away": setup.away.formation}}


def of_calls(user_id: int | None, rival: Club | int | None) -> Briefing:
    """For a match with calls, against a club or a person's id."""
    briefing: Briefing = {"firstMatch": bool(scouting.new_to_calls([user_id]))}
    if isinstance(rival, Club):
        briefing["scouting"] = scouting.of_club(rival)
    elif rival:
        briefing["scouting"] = scouting.of_person(rival)
    return briefing | {"hasHabit": briefing.get("scouting", NO_PATTERN) != NO_PATTERN}


def of_friendly(friendly: Friendly, user_id: int | None) -> Briefing:
    challenge, match, side = friendly.challenge, friendly.match, friendly.side_of(user_id)
    assert match.passive
    names = match.home["name"], match.away["name"]
    briefing = {"ownSide": side or ""} | of_wheel(friendly_setup(names, match.passive, ("", "")))
    if side and RULE_SETS[challenge.rules].has_calls:
        is_challenger = user_id == challenge.challenger_id
        rival = challenge.opponent_id if is_challenger else challenge.challenger_id
        briefing |= of_calls(user_id, rival)
    return briefing


def of_match(match_id: int, user_id: int | None) -> Briefing:
    """For somebody who plays in it with calls. Anyone else is told nothing."""
    with_calls = {"match": match_id, "match__rules": Rules.TOUCHLINE}
    if user_id is None:
        return {}
    if friendly := Friendly.objects.filter(**with_calls).first():
        return of_friendly(friendly, user_id) if friendly.side_of(user_id) else {}
    if fixture := Fixture.objects.filter(**with_calls).select_related("home", "away").first():
        for club in fixture.home, fixture.away:
            if club.manager_id == user_id:
                return of_calls(user_id, fixture.opponent_of(club))
    return {}
