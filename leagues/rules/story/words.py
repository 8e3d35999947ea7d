"""Numbers and lists, as a newspaper writes them."""

from collections.abc import Sequence

_SMALL = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def number(value: int) -> str:
    return _SMALL[value] if value < len(_SMALL) else str(value)


def count(value: int, one: str, many: str = "") -> str:
    return f"{number(value)} {one if value == 1 else many or one + 's'}"


def nth(place: int) -> str:
    last_digit = 0 if place % 100 in (11, 12, 13) else place % 10
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last_digit, 'th') }"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def capital(sentence: str) -> str:
    """Unlike `str.capitalize`, it leaves names alone."""
    return sentence[:1].upper() + sentence[1:]
