"""Lines and labels that name a division, not a club."""

import re

_NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one first i", "two second ii", "three third iii", "four fourth iv"), 1
    )
    for word in words.split()
}
_NUMBER = rf"(\d{{1,2}}|{'|'.join(_NUMBERS)})(?:st|nd|rd|th)?"
_NUMBERED = re.compile(
    rf"\W*+(?:(?:division|div|tier)\W*+{_NUMBER}|{_NUMBER}\W++(?:division|div|tier))\W*+",
    re.IGNORECASE,
)
_KIND = r"(?:premier(?:ship)?|championship|league|liga|ligue|serie|div(?:ision)?|group|conference)"
_QUALIFIER = rf"(?:{_KIND}|{_NUMBER}|[a-h]|the|la|national|north|south|east|west|table)"
_HEADING = re.compile(
    rf"\W*+(?:{_QUALIFIER}\W++){{0,3}}{_KIND}(?:\W++{_QUALIFIER}){{0,3}}\W*+"
    rf"|(?=.*\b(?:{_KIND}|season)\b).*\b20\d\d\b.*"
    r"|\W*+(?:division|tier) \d.*|.*:|(?:source|notes?|key|(?:last )?updated):.*|totals?",
    re.IGNORECASE,
)


def division_headed(line: str) -> int | None:
    """The number in a line such as "Division 2" or "Second Division"."""
    if not (found := _NUMBERED.fullmatch(line)):
        return None
    number = (found[1] or found[2]).lower()
    return _NUMBERS.get(number) or (int(number) if number.isdecimal() else None)


def is_heading(line: str) -> bool:
    """Whether it reads like a title or a footnote, as "Premier League" and "Group A" do."""
    return bool(_HEADING.fullmatch(line))


def rank(label: str) -> tuple[str, int] | None:
    """The series that a label belongs to and its place in it: "E0" is ("e", 0), above "E1"."""
    if number := division_headed(label):
        return "", number
    found = re.fullmatch(r"(\D*)(\d{1,2})(?:[.,]0+)?", label)
    return (found[1].casefold(), int(found[2])) if found else None
