from leagues.hosting import careers


def test_a_career_starts_in_the_bottom_division_of_92_clubs(db, owner):
    league = careers.start_career(owner, "pitch", 4, "Torquay")
    club = league.clubs.get(manager=owner)
    assert (club.name, club.division, league.clubs.count()) == ("Torquay", 4, 92)
    assert (league.level, league.room.public) == (4, False)


def test_a_second_career_with_one_club_has_a_name_of_its_own(host, owner):
    name = careers.STARTING_CLUBS[0].name
    host.lobby(owner, name=f"{name} career")
    assert careers.start_career(owner, "wheel", 1, name).name == f"{name} career 2"
