from leagues.rules.presets import PRESETS
from leagues.rules.story.rivals import DERBIES, Entrant, rival

NAMES = {1: "Bury", 2: "Rochdale", 3: "Aston Villa", 4: "Luton", 5: "Crewe"}


def season(*divisions):
    """Clubs are seeded, and finish, in the order given."""
    return [
        Entrant(club, division, place, place)
        for division, clubs in enumerate(divisions, 1)
        for place, club in enumerate(clubs, 1)
    ]


def test_every_derby_is_between_clubs_of_the_preset():
    clubs = {club.name for division in PRESETS["england-2002"] for club in division}
    assert {name for pair in DERBIES for name in pair} <= clubs


def test_an_old_neighbour_in_the_division_is_the_rival():
    assert rival(1, {1: season([1, 3, 4, 2])}, NAMES).club == 2


def test_otherwise_it_is_the_nearest_club_on_paper():
    assert rival(1, {1: season([2], [4, 3, 1])}, NAMES).club == 3


def test_a_rival_is_kept_while_they_share_a_division():
    seasons = {1: season([2], [4, 3, 1]), 2: season([2], [3, 4, 1])}
    assert rival(1, seasons, NAMES).club == 3


def test_a_promoted_club_finds_a_rival_in_the_one_that_came_up_with_it():
    seasons = {1: season([5, 2], [4, 3, 1]), 2: season([4, 5, 1], [2, 3])}
    assert rival(1, seasons, NAMES) == (4, "The two went up together in season 1.")
