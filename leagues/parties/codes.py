"""Giving a party its room code, and finding the party that a typed code names."""

import secrets
from datetime import timedelta

from ftbl_site import clock
from ftbl_site.refusals import BadInput
from leagues.models import Party
from leagues.rules import room_codes

LIFE = timedelta(hours=4)  # docs/party.md has what this means for guessing


class BadCode(BadInput):
    pass


def renew(party: Party) -> None:
    """The caller stores it."""
    code = room_codes.draw(secrets.SystemRandom())
    while Party.objects.filter(code=code).exists():
        code = room_codes.draw(secrets.SystemRandom())
    party.code, party.code_expires_at = code, clock.now() + LIFE


def clean(text: str) -> str:
    """What could not be a code is a slip of the thumb. It tells nothing, so it costs no try."""
    code = room_codes.as_typed(text)
    if len(code) != room_codes.LENGTH:
        raise BadCode(f"A code has {room_codes.LENGTH} letters, and that has {len(code)}.")
    if stray := next((letter for letter in code if letter not in room_codes.LETTERS), None):
        raise BadCode(f"No code has “{stray}” in it. Look at the big screen again.")
    return code


def find(code: str) -> Party:
    live = Party.objects.filter(code=code, code_expires_at__gt=clock.now())
    if party := live.select_related("league").first():
        return party
    raise BadCode(f"No party has the code {code}. Look at the big screen again.")
