"""The one clean-up and the one comparison for the names of people, clubs and leagues.

Compare names here, never with `iexact` or `icontains`: SQLite ignores case only in ASCII.
"""

import re
import unicodedata

from ftbl_site.refusals import BadInput

# Normalising a run of accents takes quadratic time, so longer text is never normalised.
MOST_TYPED = 1000
# Burmese and Tibetan put up to five marks on one letter.
MOST_MARKS = 5

# These come unseen with pasted text: soft hyphens, zero-width spaces, direction marks, fillers.
_LITTER = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u2060-\u2065\u206a-\u206f"
    "\u2800\u3164\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a]"
)
# These are unseen too, but shape their neighbours in emoji, flags, Persian and Indian scripts.
_JOINERS = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_NOT_CHARACTERS = re.compile("[\ud800-\udfff\ufffe\uffff]")
_FORBIDDEN = {
    _CONTROLS: "control characters",
    _DIRECTION_OVERRIDES: "characters that reverse the direction of text",
    _NOT_CHARACTERS: "broken characters",
}


class BadName(BadInput):
    pass


def clean_name(text: str, what: str, longest: int) -> str:
    """The name as it should be stored. `what` opens a refusal, as in "A club's name"."""
    too_long = BadName(f"{what} has at most {longest} characters.")
    if len(text) > MOST_TYPED:
        raise too_long
    for pattern, cause in _FORBIDDEN.items():
        if pattern.search(text):
            raise BadName(f"{what} cannot hold {cause}.")
    name = tidy(text)
    if is_blank(name):
        raise BadName(f"{what} needs at least one character that can be seen.")
    if has_piled_marks(name):
        raise BadName(f"{what} cannot have more than {MOST_MARKS} accents on one letter.")
    if len(name) > longest:
        raise too_long
    return name


def name_key(text: str) -> str:
    """What two ways to type one name share. "Émile" is "émile", but is not "Emile"."""
    plain = unicodedata.normalize("NFKC", _JOINERS.sub("", tidy(text[:MOST_TYPED])))
    # Folding leaves a second dot on the Turkish İ, and phones curl an apostrophe unasked.
    folded = plain.casefold().replace("i\u0307", "i").replace("\u2019", "'")
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def search_key(text: str) -> str:
    """Looser than `name_key`, for `search_key(wanted) in search_key(name)`: accents are dropped."""
    letters = unicodedata.normalize("NFD", name_key(text))
    return "".join(each for each in letters if not unicodedata.combining(each))


def tidy(text: str) -> str:
    """One line, with accents composed and nothing that hides or garbles it. Check length first."""
    line = " ".join(text.split())
    for pattern in (_LITTER, *_FORBIDDEN):
        line = pattern.sub("", line)
    return unicodedata.normalize("NFC", " ".join(line.split()))


def is_blank(tidied: str) -> bool:
    """Whether nothing would show but spaces and stray accents."""
    kinds = map(unicodedata.category, _JOINERS.sub("", tidied))
    return all(kind in ("Cf", "Me", "Mn", "Zs") for kind in kinds)


def has_piled_marks(tidied: str) -> bool:
    """Whether accents are stacked so high that they would cover the lines around them."""
    run = 0
    for each in _JOINERS.sub("", tidied):
        run = run + 1 if unicodedata.category(each) in ("Me", "Mn") else 0
        if run > MOST_MARKS:
            return True
    return False
