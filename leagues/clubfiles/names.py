"""Club names, and the limits that every layout shares."""

import re
import unicodedata

from leagues.clubfiles.sheets import Row, quoted
from leagues.rules.clubs import NAME_LENGTH
from leagues.rules.pyramid import MAX_CLUBS


def club_name(row: Row, text: str) -> str:
    if not text:
        raise row.fault("a club's name is missing.")
    if "\n" in text:
        raise row.fault("a name runs over several lines. Is a quotation mark left open?")
    if len(text) > NAME_LENGTH:
        raise row.fault(f"{quoted(text)} is longer than a name's {NAME_LENGTH} characters.")
    return text


def key(name: str) -> str:
    """What two spellings of one club share."""
    return re.sub("[.'\u2019]", "", unicodedata.normalize("NFKC", name).casefold())


def check_room(row: Row, name: str, clubs_so_far: int) -> None:
    if clubs_so_far >= MAX_CLUBS:
        raise row.fault(
            f"{quoted(name)} is one club too many: a division holds at most {MAX_CLUBS}."
        )
