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


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def canonical(data: Any) -> bytes:
    """JSON with sorted keys, no spaces and nothing but ASCII."""
    return json.dumps(data, sort_keys=True, separators=(",", ":")).encode()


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
    keyed = hmac.new(seed, setup_digest, "sha256")
    for index in itertools.count():
        block = keyed.copy()
        block.update(index.to_bytes(8))
        yield from struct.unpack(">4Q", block.digest())
