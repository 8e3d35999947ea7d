from itertools import combinations

from leagues.parties.kits import KITS
from leagues.rules.kits import look_alike
from leagues.rules.pyramid import MAX_CLUBS


def test_there_is_a_kit_for_every_seat_and_no_two_look_alike():
    assert len(KITS) == MAX_CLUBS
    assert not any(look_alike(*pair) for pair in combinations(KITS, 2))


def test_no_kit_is_plain():
    assert not any(kit.is_plain for kit in KITS)
