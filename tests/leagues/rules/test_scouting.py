import pytest

from leagues.rules.scouting import report


def match(behind=(0, 0, 0), level=(0, 0, 0), ahead=(0, 0, 0)):
    counts = {"behind": behind, "level": level, "ahead": ahead}
    return {
        standing: dict(zip(("press", "keep", "counter"), made, strict=True))
        for standing, made in counts.items()
    }


@pytest.mark.parametrize(
    ("matches", "words"),
    [
        ([], "No pattern in their calls so far."),
        ([match(level=(3, 0, 0))], "No pattern in their calls so far."),
        ([match(level=(3, 2, 2)), match(ahead=(2, 2, 2))], "No pattern in their calls so far."),
        ([match(level=(0, 1, 3)), match(ahead=(1, 0, 3))], "Counter in 6 of their last 8 calls."),
        ([match((5, 0, 0), (1, 4, 4))], "Press in 5 of their last 5 calls when behind."),
    ],
)
def test_the_scout_tells_only_a_pattern_that_chance_would_seldom_give(matches, words):
    assert report(matches) == words
