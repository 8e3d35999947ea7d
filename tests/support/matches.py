"""Matches without a league around them."""

from matches import playing
from matches.engine.setups import Setup, to_json
from matches.models import Match, Room
from tests.support.setups import wheel_setup


def open_match(room: Room | None = None, format: str = "wheel") -> Match:
    match = Match(
        room=room or Room.objects.create(),
        format=format,
        title="Sunday League, round 1",
        home={"name": "Torquay", "colours": ["#ffdd00", "#002266"]},
        away={"name": "Bury", "colours": ["#ffffff", "#002266"]},
        passive=18 if format == "wheel" else None,
    )
    playing.open_matches([match])
    return match


def kick_off(match: Match, setup: Setup | None = None) -> Match:
    playing.work_out(match, setup or wheel_setup())
    playing.kick_off([match])
    return match


def live_match(room: Room | None = None, setup: Setup | None = None) -> Match:
    setup = setup or wheel_setup()
    return kick_off(open_match(room, to_json(setup)["format"]), setup)
