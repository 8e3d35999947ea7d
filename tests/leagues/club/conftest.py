import pytest

from leagues.rules import market, offers


@pytest.fixture
def quiet_market(monkeypatch):
    """Robots and clubs abroad make no move of their own."""
    monkeypatch.setattr(market, "ACTIVITY", 0)
    monkeypatch.setattr(market, "SALE_ABROAD", 0)
    monkeypatch.setattr(offers, "RAID", 0)


@pytest.fixture
def league(host, owner, member, quiet_market):
    return host.league(owner, member, management=True, public=False)


@pytest.fixture
def club(league, owner):
    return owner.clubs.get()


@pytest.fixture
def friend(league, member):
    return member.clubs.get()
