from matches.live import census
from matches.live.census import Census


def with_sockets(*addresses):
    counts = Census()
    for address in addresses:
        counts.add(address)
    return counts


def test_a_process_adds_the_others_reports_to_its_own_count_and_ignores_its_own():
    here, there = with_sockets("a"), with_sockets("a", "a", "a", "b")
    for report in there.report({1: 4}), here.report({1: 1}):
        here.hear(report)
    assert (here.sockets_from("a"), here.viewers_elsewhere(1)) == (4, 4)
    assert here.sockets_from("b") == 0  # too few to be worth reporting


def test_a_process_that_has_gone_silent_is_forgotten(monkeypatch):
    here = Census()
    here.hear(Census().report({1: 4}))
    here.forget_the_silent()
    assert here.viewers_elsewhere(1) == 4
    monkeypatch.setattr(census, "FORGET_AFTER", -1)
    here.forget_the_silent()
    assert here.viewers_elsewhere(1) == 0
