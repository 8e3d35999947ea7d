from django.urls import reverse

from leagues.hosting import joining
from matches.models import Room


def pages(league, club):
    own = [
        reverse(f"club_{name}", args=[league.slug])
        for name in ("lineup", "market", "finances", "news")
    ]
    return [*own, club.get_absolute_url(), club.players.first().get_absolute_url()]


def test_every_page_shows_a_hostile_name_as_text_through_a_season(client, host, league, club):
    joining.rename(club, "<img src=x onerror=alert(1)>")
    Room.objects.update(public=False)  # so that his silence does not cost him the seat
    for advance in host.kick_off, host.play_season:
        advance(league)
        for page in pages(league, club):
            html = client.get(page).text
            assert "&lt;img src=x" in html
            assert "<img src=x" not in html


def test_no_page_changes_while_a_match_is_in_play(client, host, league, club):
    def shown():
        html = [client.get(page).text.partition("<main")[2] for page in pages(league, club)[2:]]
        return [[line for line in each.splitlines() if "csrf" not in line] for each in html]

    before = shown()
    host.kick_off(league)
    assert shown() == before


def test_in_the_lobby_there_is_no_lineup_and_no_squad_yet(client, host, owner):
    client.force_login(owner)
    lobby = host.lobby(owner, management=True)
    assert client.get(reverse("club_lineup", args=[lobby.slug])).url == lobby.get_absolute_url()
    assert (
        "Squads are dealt"
        in client.get(reverse("club", args=[lobby.slug, lobby.clubs.first().pk])).text
    )
    assert {
        client.get(reverse(name, args=[lobby.slug])).status_code
        for name in ("club_market", "club_finances")
    } == {200}


def test_a_visitor_may_read_squads_but_not_the_books(client, league, club):
    client.logout()
    assert [client.get(page).status_code for page in pages(league, club)] == [403] * 4 + [200] * 2
