from leagues.hosting import careers


def test_a_career_starts_in_the_bottom_division_of_92_clubs(db, owner):
    league = careers.start_career(owner, "pitch", 4, "Torquay")
    club = league.clubs.get(manager=owner)
    assert (club.name, club.division, league.clubs.count()) == ("Torquay", 4, 92)
    assert (league.level, league.room.public) == (4, False)
