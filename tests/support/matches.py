"""Matches without a league around them."""

from matches import playing, reveal, spells
from matches.engine import touchline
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


def touchline_match(home=None, away=None, room=None, setup=None, **pace) -> Match:
    """Just kicked off between these users. None is a robot, and `setup` is a Standard one."""
    setup = touchline.prepare(setup or wheel_setup(), **pace)
    match = open_match(room, setup.format)
    match.room.members.add(*filter(None, (home, away)))
    match.home_caller, match.away_caller = home, away
    playing.work_out(match, setup)
    playing.kick_off([match])
    return match


def open_calls(match: Match, clock, spell: int) -> None:
    """Move the clock on to the moment when this spell's calls open, sealing those before it."""
    match.refresh_from_db()
    while match.sealed < spell - 1:
        close_calls(match, clock)
    opening = next(each for each in match.timeline if each.get("spell") == spell)
    clock.move_to(reveal.scheduled_at(match, opening))


def close_calls(match: Match, clock) -> None:
    """Move the clock on to the next spell's deadline, and seal it."""
    match.refresh_from_db()
    clock.move_to(match.seal_at)
    spells.seal_due([match])


def play_out(match: Match, clock) -> None:
    """Move the clock on to full time."""
    match.refresh_from_db()
    while match.seal_at:
        close_calls(match, clock)
    clock.move_to(match.ends_at)
