import pytest
from django.urls import reverse

from leagues.club import transfers
from leagues.hosting import joining
from leagues.models import Fixture
from matches.models import Room
from tests.support.squads import for_sale

HTMX = {"HX-Request": "true"}


@pytest.fixture
def league(host, owner, member, client):
    client.force_login(owner)
    return host.league(owner, member, management=True)


@pytest.fixture
def club(league, owner):
    return league.clubs.get(manager=owner)


def url(name, league, *args):
    return reverse(name, args=[league.slug, *args])


def pages(league, club):
    own = [url(f"club_{name}", league) for name in ("lineup", "market", "finances", "news")]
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
    assert client.get(url("club_lineup", lobby)).url == lobby.get_absolute_url()
    assert "Squads are dealt" in client.get(url("club", lobby, lobby.clubs.first().pk)).text
    assert {
        client.get(url(name, lobby)).status_code for name in ("club_market", "club_finances")
    } == {200}


def test_a_visitor_may_read_squads_but_not_the_books(client, league, club):
    client.logout()
    assert [client.get(page).status_code for page in pages(league, club)] == [403] * 4 + [200] * 2


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"formation": "1-1-8"}, "Choose one of these formations"),
        ({"formation": "4-4-2", "player": ["one"]}, "picked by their ids"),
        ({"formation": "4-4-2", "player": [1, 2]}, "this one has 2"),
    ],
)
def test_a_bad_lineup_is_refused_with_its_reason(client, league, form, reason):
    response = client.post(url("club_lineup", league), form, headers=HTMX)
    assert response.status_code == 400
    assert reason in response.text


@pytest.mark.parametrize("fee", ["", "lots", "1.5", "-1", "9" * 30])
def test_a_fee_that_makes_no_sense_is_refused(client, league, club, fee):
    player = for_sale(league, 60_000)
    assert client.post(url("player_bid", league, player.pk), {"fee": fee}).status_code == 400
    assert not club.bids.exists()


def test_a_rivals_bid_is_sealed(client, league, club, member):
    player = for_sale(league, 60_000, club)
    transfers.place_bid(league.clubs.get(manager=member), player, 67_891)
    for page in url("club_market", league), player.get_absolute_url():
        assert "67891" not in client.get(page).text.replace(",", "")


def test_the_market_is_searched_by_name_position_and_skill(client, league):
    star = for_sale(league, 1_000_000, skill=5)

    def found(**query):
        return list(client.get(url("club_market", league), query).context["page"])

    assert found(name=star.name.upper(), position="midfielder", skill=5) == [star]
    assert star not in found(position="attacker") + found(affordable="on")
    assert found(skill="high", name="\0", page="x") == found()


def test_the_feed_hides_a_score_until_its_replay_is_watched(client, host, league, club):
    host.play_round(league)
    fixture = Fixture.objects.settled().of(club).get()
    score = f">{fixture.home_goals} : {fixture.away_goals}<"
    client.post(url("club_news_scores", league), {"hide": ""})
    first = client.get(url("club_news", league)).text
    assert score not in first
    assert "new item" in first

    item = club.news.get(fixture=fixture)
    watched = client.post(url("club_news_reveal", league, item.pk), {"watch": ""})
    assert watched.url == reverse("match", args=[fixture.match_id])
    second = client.get(url("club_news", league)).text
    assert score in second
    assert "You are up to date" in second
