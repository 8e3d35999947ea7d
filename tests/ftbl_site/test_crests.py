from ftbl_site import crests
from ftbl_site.templatetags.ftbl import crest
from leagues.models import Fixture


def test_no_two_clubs_of_the_largest_league_share_a_crest():
    assert len({crests.by_number(number) for number in range(1, 97)}) == 96


def test_a_match_keeps_the_crest_that_pages_show(host):
    host.league()
    fixture = Fixture.objects.exclude(match=None).first()
    assert crest(fixture.match.home) == crest(fixture.home)
    assert crest(fixture.home) != crest(fixture.home.badge | {"crest": fixture.away.badge["crest"]})


def test_a_match_stored_without_a_crest_keeps_the_one_it_had():
    drawn = crest({"name": "Torquay", "colours": ["#ffdd00", "#002266"]})
    assert '<use href="#crest-1"/><use href="#emblem-0"/>' in drawn
