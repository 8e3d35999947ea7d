"""The pages of a season that a cup decides, as its managers read them."""

import pytest
from django.urls import reverse

from leagues.hosting import founding
from leagues.models import League
from tests.support.routes import league_addresses

Stage = League.Stage


def read(client, name, league, user=None, **query):
    if user:
        client.force_login(user)
    response = client.get(reverse(name, args=[league.slug]), query)
    assert response.status_code == 200
    return " ".join(response.text.split())


@pytest.mark.parametrize(("shape", "format"), [("cup", "wheel"), ("groups", "pitch")])
def test_no_page_fails_from_the_lobby_to_the_final(client, host, owner, shape, format):
    league = host.lobby(
        owner, clubs=6, shape=shape, format=format, legs=1, management=True, public=False
    )
    client.raise_request_exception = False
    client.force_login(owner)

    def broken():
        paths = league_addresses(league, owner.clubs.get())
        return [path for path in paths if client.get(path).status_code >= 500]

    assert broken() == []
    founding.start(league)
    rounds = host.until(league, Stage.ORDERS).season.rounds.count()
    assert broken() == []
    host.kick_off(host.play_round(league, rounds - 2))
    assert broken() == []
    host.play_season(league)
    assert broken() == []
