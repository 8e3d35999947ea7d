from threading import Thread

import pytest

from ftbl_site.server import turns as module
from ftbl_site.server.turns import Rank, Turns
from tests.support.processes import wait_for

FOR_EVER = 600


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", FOR_EVER)


def queue_up(turns, rank, served):
    """A thread that is waiting for a turn, or has had it."""

    def work():
        with turns.take(rank):
            served.append(rank)

    before = len(turns._waiting) + len(served)
    thread = Thread(target=work, daemon=True)
    thread.start()
    wait_for(lambda: len(turns._waiting) + len(served) > before, "it to queue", 30, pause=0.001)
    return thread


def test_the_most_urgent_work_goes_first_whenever_it_came():
    turns, served = Turns(FOR_EVER), []
    with turns.take(Rank.PLAYER):
        threads = [queue_up(turns, rank, served) for rank in reversed(Rank)]
        assert served == []
    for thread in threads:
        thread.join(30)

    assert served == [Rank.ROUND, Rank.SCREENS, Rank.PLAYER, Rank.VISITOR, Rank.SLOW]


def test_a_turn_that_overruns_holds_nobody_up():
    turns, served = Turns(0.01), []
    with turns.take(Rank.ROUND):
        queue_up(turns, Rank.VISITOR, served).join(30)
        assert served == [Rank.VISITOR]


def test_nothing_waits_for_good(monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 0.01)
    turns, served = Turns(FOR_EVER), []
    with turns.take(Rank.ROUND):
        queue_up(turns, Rank.SLOW, served).join(30)
        assert served == [Rank.SLOW]


def test_slow_work_that_gives_way_lets_a_round_through():
    turns, served = Turns(FOR_EVER), []
    with turns.take(Rank.SLOW):
        queue_up(turns, Rank.ROUND, served)
        turns.give_way()
        assert served == [Rank.ROUND]


@pytest.mark.parametrize(("rank", "is_spare"), [(Rank.PLAYER, False), (Rank.SLOW, True)])
def test_only_work_that_gives_way_to_play_counts_as_spare(rank, is_spare):
    turns = Turns(FOR_EVER)
    with turns.take(rank):
        sum(range(1_000_000))

    assert (turns.spare_cpu > 0) == is_spare
