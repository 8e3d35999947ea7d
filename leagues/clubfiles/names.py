"""Club names, and the limits that every layout shares."""

import re

from ftbl_site.names import BadName, clean_name, name_key
from leagues.clubfiles.sheets import Row, Sheet, quoted
from leagues.rules.clubs import NAME_LENGTH
from leagues.rules.pyramid import MAX_CLUBS

# What fills the place of a club in a draw.
NOBODY = re.compile(
    r"[-\u2013\u2014?]+|\W?(?:bye|free week|no game|spielfrei|t\.?b\.?[acd]\.?|n/a)\W?"
    r"|(?:winner|loser)s? (?:of |(?:match|game|tie) ?\d).*",
    re.IGNORECASE,
)
MARKDOWN = re.compile(r"\*\*(.+)\*\*|\[(.+)\]\(\S+\)")
# A footnote's sign, or a note in square brackets. "Rovers [B]" is a side, so that stays.
NOTES = re.compile(r"(?<=\w|[ ).])(?: ?(?:\[(?![A-Z]\])[^\[\]]*\]|[*†‡]))+$")


def club_name(row: Row, text: str) -> str:
    if not text:
        raise row.fault("a club's name is missing.")
    if "\n" in text:
        raise row.fault("a name runs over several lines. Is a quotation mark left open?")
    if "\ufffd" in text:
        raise row.fault(f"{quoted(text)} has lost a letter. Type it again, and save as UTF-8.")
    try:
        return clean_name(text, f"the name {quoted(text)} is refused: it", NAME_LENGTH)
    except BadName as error:
        raise row.fault(str(error)) from error


def without_notes(sheet: Sheet, text: str) -> str:
    """The name in a cell, or "" where the cell stands for no club."""
    if sheet.is_own_download:
        return re.sub("^'(?=[-=+@\uff1d\uff0b\uff0d\uff20])", "", text)
    if marked_up := MARKDOWN.match(text):
        text = (marked_up[1] or marked_up[2]) + text[marked_up.end() :]
    return "" if NOBODY.fullmatch(text) else NOTES.sub("", text).strip()


def stem(name: str) -> str:
    """What "Rovers", "Rovers (B)" and "Rovers (pens)" share."""
    return key(re.sub(r" ?[(\[][^()\[\]]*[)\]]$", "", name))


def key(name: str) -> str:
    """What two spellings of one club share. In a file, "St. Anne's" is also "St Annes"."""
    return re.sub("[.']", "", name_key(name))


def check_room(row: Row, name: str, clubs_so_far: int) -> None:
    if clubs_so_far >= MAX_CLUBS:
        raise row.fault(
            f"{quoted(name)} is one club too many: a division holds at most {MAX_CLUBS}."
        )
