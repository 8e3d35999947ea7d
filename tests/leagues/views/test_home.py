import pytest
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from leagues.hosting import exhibitions, joining
from leagues.models import League
from matches.models import Match

pytestmark = pytest.mark.django_db


def test_play_now_seats_a_stranger_as_a_guest_with_no_form(client):
    response = client.post("/play/", follow=True)
    club = response.context["dugout"].club
    assert club.manager.is_guest
    assert club.league.kind == League.Kind.QUICK


def test_looking_at_the_home_page_makes_no_guest(client, django_user_model):
    assertContains(client.get("/"), "Play now")
    assert not django_user_model.objects.exists()


def test_someone_who_comes_back_sees_his_clubs_before_the_match(client, host, owner):
    club = host.league(owner).clubs.get(manager=owner)
    client.force_login(owner)
    page = client.get("/").text
    assert page.index(club.name) < page.index("Play now")


def test_a_captain_is_offered_as_a_replay_only_after_the_whistle(client, host):
    league = host.kick_off(host.league(clubs=2))
    Match.objects.update(has_captain=True)
    assertNotContains(client.get("/"), "latest Captain")
    host.step(league)
    assertContains(client.get("/"), "latest Captain")


def test_a_private_leagues_captain_is_never_offered(client, host, owner):
    host.play_round(host.league(owner, clubs=2, public=False))
    Match.objects.update(has_captain=True)
    assertNotContains(client.get("/"), "latest Captain")


def test_watch_waits_for_the_first_exhibition_and_then_goes_to_it(client, settings):
    settings.FTBL_EXHIBITIONS = True
    assertContains(client.get("/watch/"), "warming up")
    assert client.get("/watch/", headers={"HX-Request": "true"}).status_code == 204
    exhibitions.keep_running()
    assert client.get("/watch/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assertRedirects(client.get("/watch/"), "/leagues/wheel-exhibition/")
    assertRedirects(client.get("/watch/?format=pitch"), "/leagues/pitch-exhibition/")


def test_the_list_has_public_leagues_only(client, host, owner, member):
    host.lobby(owner, member, name="Open")
    host.lobby(owner, name="Closed", public=False)
    (listed,) = client.get("/leagues/?page=nonsense").context["page"]
    assert (listed.name, listed.size, listed.people) == ("Open", 4, 2)


def test_my_clubs_lists_a_league_that_is_only_watched(client, host, owner, member):
    league = host.lobby(owner, public=False)
    joining.admit_watcher(league, member)
    client.force_login(member)
    assert list(client.get("/my-clubs/").context["followed"]) == [league]
    client.force_login(owner)
    assert not client.get("/my-clubs/").context["followed"]


def test_a_play_now_league_leaves_the_list_when_its_season_ends(client, host, owner):
    league = host.league(owner, clubs=2, legs=1, kind=League.Kind.QUICK)
    assert list(client.get("/leagues/").context["page"]) == [league]
    host.play_season(league)
    assert list(client.get("/leagues/").context["page"]) == []


@pytest.mark.parametrize("path", ["/", "/watch/"])
def test_a_site_without_exhibitions_promises_none(client, db, settings, path):
    settings.FTBL_EXHIBITIONS = False
    assert "warming up" not in client.get(path).text
