"""A crest is a pattern and an emblem, in a club's two colours, over a 32 by 36 shield."""

_PATTERNS = {
    "Stripes": "M8 0h5v36H8zM19 0h5v36h-5z",
    "Hoops": "M0 10h32v5H0zM0 20h32v5H0z",
    "Halves": "M16 0h16v36H16z",
    "A sash": "M26 0l8 6L6 36l-8-6z",
    "A chevron": "M0 8l16 10L32 8v8L16 26 0 16z",
    "A cross": "M13 0h6v12h13v6H19v18h-6V18H0v-6h13z",
    "Quarters": "M16 0h16v17H0v19h16z",
    "A band at the top": "M0 0h32v11H0z",
    "One broad stripe": "M11 0h10v36H11z",
    "Divided on the slant": "M0 0l32 34V0z",
    "A saltire": "M0 4l4-4 28 29-4 4zM32 4l-4-4L0 29l4 4z",
    "Waves": "M0 22q4-4 8 0t8 0 8 0 8 0v14H0z",
}
_EMBLEMS = {
    "None": "",
    "A star": "M16 11l1.7 4 4.3.4-3.3 2.8 1 4.2-3.7-2.2-3.7 2.2 1-4.2-3.3-2.8 4.3-.4z",
    "A ball": "M16 13a4 4 0 100 8 4 4 0 000-8z",
    "A diamond": "M16 11l5 6-5 6-5-6z",
    "A crown": "M11 21v-8l3 3 2-4 2 4 3-3v8z",
    "Lightning": "M18 11l-6 7h3l-1 5 6-7h-3z",
    "A tower": "M12 22V12h2v2h1v-2h2v2h1v-2h2v10z",
    "A tree": "M16 11l5 9h-4v3h-2v-3h-4z",
}
# A stored crest is two places in these, so add to their ends only.
PATTERN_NAMES, PATTERNS = tuple(_PATTERNS), tuple(_PATTERNS.values())
EMBLEM_NAMES, EMBLEMS = tuple(_EMBLEMS), tuple(_EMBLEMS.values())
_PATTERNS_BY_NAME = 6

Crest = tuple[int, int]


def by_number(number: int) -> Crest:
    """No two of 96 numbers in a row share one, and that is as many clubs as a league can have."""
    lap, pattern = divmod(number, len(PATTERNS))
    return pattern, (lap + pattern) % len(EMBLEMS)


def by_name(name: str) -> Crest:
    """For a side that is no club of a league, or whose match has no crest stored."""
    return len(name) % _PATTERNS_BY_NAME, 0
