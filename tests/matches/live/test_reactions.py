import pytest

from matches.live import reactions
from matches.live.reactions import MOST_IN_A_MESSAGE, Gathering


@pytest.fixture
def time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(reactions, "monotonic", lambda: now[0])
    return now


def test_a_flood_becomes_one_short_message():
    gathering = Gathering()
    for number in range(1000):
        gathering.add({"reaction": number})
    assert len(gathering.take(viewers=1)) == MOST_IN_A_MESSAGE


@pytest.mark.parametrize(("viewers", "rest"), [(1, 0.3), (5000, 5)])
def test_a_larger_crowd_is_sent_them_less_often(time, viewers, rest):
    gathering = Gathering()
    gathering.add({"reaction": "wow"})
    gathering.take(viewers)
    gathering.add({"reaction": "boo"})
    time[0] = rest - 0.01
    assert gathering.take(viewers) == []
    time[0] = rest
    assert gathering.take(viewers) == [{"reaction": "boo"}]
