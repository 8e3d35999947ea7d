"""The same seeds, in the same order, in every test."""

import random

_source = random.Random(0)


def restart(seed=0):
    _source.seed(seed)


def next_seed():
    return _source.randbytes(32)
