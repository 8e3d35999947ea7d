import pytest

from leagues.rules.friendly import friendly_setup


@pytest.mark.parametrize("names", [("Olive", "Max"), ("Sam", "Sam")])
def test_the_sides_are_equal_and_play_six_spins(names):
    setup = friendly_setup(names, 18, ("", ""))
    assert (setup.home_rating, setup.mini_times) == (setup.away_rating, 6)


def test_a_rematch_is_played_by_the_same_men():
    first = friendly_setup(("Olive", "Max"), 18, ("a", "b"))
    second = friendly_setup(("Max", "Olive"), 6, ("c", "d"))
    assert (first.home, first.away) == (second.away, second.home)


def test_two_managers_of_one_name_have_different_men():
    setup = friendly_setup(("Sam", "Sam"), 18, ("", ""))
    assert len({player.name for player in setup.home.players + setup.away.players}) == 22
