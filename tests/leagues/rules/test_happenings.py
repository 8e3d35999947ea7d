import json
from pathlib import Path

import pytest

from leagues.models import News
from leagues.rules import happenings as h

# Each line is a happening as it is stored, and some of its words. A database may hold any of
# these, so each must always be read.
STORED = [
    json.loads(line)
    for subject in sorted(Path(__file__).with_name("stored_happenings").glob("*.jsonl"))
    for line in subject.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize(("facts", "words"), STORED, ids=[facts["kind"] for facts, _ in STORED])
def test_what_is_stored_is_worded_when_read(facts, words):
    happening = h.read(facts)
    assert words in happening.text
    assert facts.items() <= happening.facts.items()


def test_every_kind_is_pinned():
    assert {facts["kind"] for facts, _ in STORED} == {
        each.kind for each in h.Happening.__subclasses__()
    }


def test_every_topic_is_a_heading_of_the_news():
    assert {each.topic for each in h.Happening.__subclasses__()} == {"", *News.Kind.values}
