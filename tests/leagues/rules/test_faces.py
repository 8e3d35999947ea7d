from random import Random
from xml.etree import ElementTree

from django.contrib.staticfiles import finders

from leagues.models import Club
from leagues.rules.faces import face_of
from leagues.rules.names import invent_name
from leagues.rules.players import Footballer
from leagues.templatetags.faces import face, parts

NAMES = sorted({invent_name(Random(number)) for number in range(500)})


def test_a_name_always_gives_the_same_face():
    assert face_of("Theo Lund", 22)[:7] == ("#653d28", "#1d1a1c", 2, 3, 1, 3, 0)


def test_hardly_any_two_players_look_alike():
    assert len({face_of(name, 25) for name in NAMES}) > 0.99 * len(NAMES)


def test_a_veteran_has_the_features_of_his_youth():
    for name in NAMES:
        young, old = face_of(name, 18), face_of(name, 35)
        assert (young.skin, *young[2:7]) == (old.skin, *old[2:7])


def test_age_shows_on_every_face():
    assert all(face_of(name, 18) != face_of(name, 34) for name in NAMES)


def test_every_part_that_is_asked_for_is_drawn():
    sheet = ElementTree.parse(finders.find("img/faces.svg"))
    asked = {part for name in NAMES for age in (18, 28, 35) for part in parts(face_of(name, age))}
    assert asked | {"kit", "neck"} == {each.get("id") for each in sheet.iterfind(".//*[@id]")}


def test_a_goalkeeper_wears_his_clubs_colours_the_other_way_round():
    club, keeper = Club(colours=["#111111", "#eeeeee"]), Footballer("Al Ng", "goalkeeper", 20, 2, 2)
    assert '#kit" fill="#eeeeee" color="#111111"' in face(keeper, club)
    assert '#kit" fill="#111111"' in face(keeper._replace(position="defender"), club)
