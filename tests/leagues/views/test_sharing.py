import re
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from ftbl_site.web.cards import Card
from leagues.models import Fixture
from tests.support.sessions import client_of


def unfurled(client, path):
    """The picture that a chat app would fetch."""
    (address,) = re.findall(r'"og:image" content="(.+?)"', client.get(path).text)
    return address.removeprefix("http://testserver")


def addresses(league):
    match = Fixture.objects.first().match_id
    return {
        reverse("match", args=[match]): reverse("match_card", args=[match]),
        reverse("league_table", args=[league.slug]): reverse("league_card", args=[league.slug]),
    }


@pytest.mark.parametrize("shape", ["league", "cup"])
def test_a_finished_match_and_season_unfurl_with_a_card(host, owner, client, shape):
    league = host.play_season(host.league(owner, clubs=2, legs=1, shape=shape))
    for page, card in addresses(league).items():
        assert "data-share" in client.get(page).text
        assert (picture := unfurled(client, page)).startswith(card)
        assert Image.open(BytesIO(client.get(picture).content)).size == (1200, 630)


def test_there_is_no_card_before_the_end(host, owner, client):
    for page, card in addresses(host.kick_off(host.league(owner))).items():
        assert "icon" in unfurled(client, page)
        assert client.get(card).status_code == 404


def test_a_link_to_a_replay_spoils_nothing(host, owner, client):
    page = next(iter(addresses(host.play_round(host.league(owner)))))
    assert "icon" in unfurled(client, f"{page}?replay")


def test_a_private_league_has_no_card_even_for_its_owner(host, owner):
    league = host.play_season(host.league(owner, clubs=2, legs=1, public=False))
    client = client_of(owner)
    for page, card in addresses(league).items():
        assert "data-share" not in client.get(page).text
        assert client.get(card).status_code == 404


def test_a_letter_that_the_font_lacks_is_left_out_rather_than_drawn_as_a_box():
    plain, mixed, other = (Card(each).png() for each in ("Ωж FC", "Ωж 浦和 FC", "Ω FC"))
    assert plain == mixed != other
