from pathlib import Path

import leagues.rules


def test_no_rule_makes_a_generator_without_a_seed():
    """The linters ban global randomness here, but cannot see a missing argument."""
    sources = list(Path(leagues.rules.__file__).parent.rglob("*.py"))
    assert sources
    assert [each.name for each in sources if "Random()" in each.read_text("utf-8")] == []
