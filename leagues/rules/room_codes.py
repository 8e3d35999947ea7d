"""The short code that a big screen shows, and that a friend types to join its party."""

import re
from random import Random

# Without vowels there are no words. G, L, Q and V are out too: they pass for C, I, O and U.
LETTERS = "BCDFHJKMNPRSTWXZ"
LENGTH = 6

# Consonants alone can still spell out an insult.
_RUDE = re.compile(
    "BCH|BJ|BTC|CCK|CNT|CRP|DCK|DMN|FCK|FK|JZ|KKK|KNT|KNB|NZ|PDF|PNS|PRCK|PRN|RPST|RTRD|SCK|SHT|"
    "SMN|SS|STF|SX|TTS|TWT|WHR|WNK|WTF|XXX"
)


def is_polite(code: str) -> bool:
    return not _RUDE.search(code)


def draw(random: Random) -> str:
    """Every polite code is as likely as any other."""
    while True:
        code = "".join(random.choice(LETTERS) for _ in range(LENGTH))
        if is_polite(code):
            return code


def as_typed(text: str) -> str:
    """People type a code in small letters, and with the gap that the screen shows in it."""
    return re.sub(r"[\s-]", "", text).upper()
