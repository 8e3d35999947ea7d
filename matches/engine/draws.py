"""Every random number of a match, in a way that anyone can repeat.

Block n is HMAC-SHA256(seed, SHA-256(canonical setup) + n as 8 big-endian bytes), from n = 0.
Each block is read as four big-endian 64-bit numbers.
"""

import hashlib
import hmac
import itertools
import json
import struct
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_SPAN = 2**64
FIRST_BLOCKS = 14  # enough for most matches on the Wheel, and seven times as many for the Pitch
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False)


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def canonical(data: Any) -> bytes:
    """JSON with sorted keys, no spaces and nothing but ASCII."""
    return _CANONICAL.encode(data).encode()


class Draws:
    def __init__(self, seed: bytes, setup: dict[str, Any]) -> None:
        self._numbers = _numbers(seed, hashlib.sha256(canonical(setup)).digest())

    def below(self, bound: int) -> int:
        """One of 0 to bound - 1. Numbers that would favour the low ones are passed over."""
        fair = _SPAN - _SPAN % bound
        while (number := next(self._numbers)) >= fair:
            pass
        return number % bound

    def roll(self, faces: int) -> int:
        return 1 + self.below(faces)

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Draw `count` of the options out of a hat, one after another."""
        hat = list(options)
        return [hat.pop(self.below(len(hat))) for _ in range(count)]


def _numbers(seed: bytes, setup_digest: bytes) -> Iterator[int]:
    return itertools.chain.from_iterable(_blocks(seed, setup_digest))


def _blocks(seed: bytes, setup_digest: bytes) -> Iterator[tuple[int, ...]]:
    yield struct.unpack(">4Q", hmac.digest(seed, setup_digest + bytes(8), "sha256"))
    # One round of PBKDF2 is by definition blocks 1, 2, 3..., and makes them three times as fast.
    made, wanted = 0, FIRST_BLOCKS
    while True:
        blocks = hashlib.pbkdf2_hmac("sha256", seed, setup_digest + bytes(4), 1, 32 * wanted)
        yield struct.unpack_from(f">{4 * (wanted - made)}Q", blocks, 32 * made)
        made, wanted = wanted, 7 * wanted
