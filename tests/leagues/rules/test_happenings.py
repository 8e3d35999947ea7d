import json

import pytest

from leagues.models import News
from leagues.rules import happenings as h

# As they are stored. A database may hold any of these, so each must always be read.
STORED = {
    '{"kind": "worded", "words": "As it was."}': "As it was.",
    '{"kind": "played", "opponent": "York", "at_home": false, "knockout": true}': "Away to York",
    '{"kind": "injured", "player": "Al", "injury": "flu", "rounds": 2}': "2 rounds with flu",
    '{"kind": "tie_drawn", "opponent": "York", "shape": "cup", "round": 2, "rounds": 2}': (
        "Cup final: you have drawn York."
    ),
    '{"kind": "decider_ahead", "prize": "survival"}': "may decide survival",
    '{"kind": "finished", "place": 12}': "Finished 12th",
    '{"kind": "signed", "player": "Al", "seller": null, "fee": 1000}': "from abroad for £1,000",
    '{"kind": "sold", "player": "Al", "buyer": "York", "fee": 4, "proceeds": 3}': "you get £3",
    '{"kind": "outbid", "player": "Al", "bid": 3, "buyer": "York", "fee": 4}': "to York for £4",
    '{"kind": "bid_failed", "player": "Al", "bid": 3, "cause": "needed"}': "no longer spare him",
    '{"kind": "in_debt", "debt": 5, "overdraft": 9}': "is £5 in debt",
    '{"kind": "sold_by_board", "player": "Al"}': "The board has sold Al",
    '{"kind": "called_up", "player": "Al", "skill": 1, "position": "defender"}': "is called up",
    '{"kind": "dividend_paid", "amount": 7}': "have taken £7",
    '{"kind": "retired", "player": "Al", "age": 35}': "Al has retired at 35.",
    '{"kind": "left_the_youth", "player": "Al", "skill": 2, "position": "attacker"}': "skill-2",
    '{"kind": "skill_changed", "player": "Al", "before": 3, "skill": 2}': "slipped to skill 2",
}


@pytest.mark.parametrize(("stored", "words"), STORED.items())
def test_what_is_stored_is_worded_when_read(stored, words):
    happening = h.read(json.loads(stored))
    assert words in happening.text
    assert happening.facts == json.loads(stored)


def test_every_kind_is_pinned_here():
    assert {json.loads(each)["kind"] for each in STORED} == {
        each.kind for each in h.Happening.__subclasses__()
    }


def test_every_topic_is_a_heading_of_the_news():
    assert {each.topic for each in h.Happening.__subclasses__()} == {"", *News.Kind.values}
