"""Reactions that float over the stage. They pass through the hubs, and are never stored."""

from ftbl_site.refusals import BadInput
from ftbl_site.web import limits
from matches.live.layer import nudge_reaction

# Each has a picture of the same name in static/img/reactions.svg.
REACTIONS = {"love": "Love it", "fire": "On fire", "laugh": "Ha ha", "wow": "Wow", "boo": "Boo"}


def react(room_id: int, reaction: str, name: str = "") -> None:
    """A room that is already full of reactions drops this one, which its sender cannot tell."""
    if reaction not in REACTIONS:
        raise BadInput(f"A reaction is one of: {', '.join(REACTIONS)}.")
    if limits.has_room("room_reactions", room_id):
        nudge_reaction(room_id, reaction, name)
