import pytest


@pytest.fixture
def league(host, owner, member, client):
    client.force_login(owner)
    return host.league(owner, member, management=True)


@pytest.fixture
def club(league, owner):
    return league.clubs.get(manager=owner)
