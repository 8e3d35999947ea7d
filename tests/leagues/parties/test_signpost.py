import pytest

from ftbl_site.server import home_network
from tests.support.parties import Gathering
from tests.support.sessions import client_of


@pytest.fixture
def lobby(host, monkeypatch, settings):
    """The big screen's page, as a browser gets it by some name from a server on some address."""
    party, settings.ALLOWED_HOSTS = Gathering(host), ["*"]
    monkeypatch.setattr(home_network, "address", lambda: "192.168.1.5")

    def show(name, listening_on, **request):
        monkeypatch.setattr(home_network, "_listening_on", listening_on)
        address = f"/leagues/{party.league.slug}/screen/"
        return client_of(party.screen).get(address, headers={"Host": name}, **request).text

    return show


@pytest.mark.parametrize("name", ["localhost:8080", "127.0.0.1:8080", "[::1]:8080", "0.0.0.0:8080"])
def test_a_screen_on_the_servers_own_machine_shows_its_home_network_address(lobby, name):
    assert "192.168.1.5:8080/join<" in lobby(name, "0.0.0.0")


def test_a_screen_that_came_by_a_name_shows_that_name(lobby):
    assert "ftbl.example/join<" in lobby("ftbl.example", "127.0.0.1")


def test_a_server_that_phones_cannot_reach_says_how_to_start_it(lobby):
    page = lobby("localhost:8000", "127.0.0.1")
    assert "ftbl serve --host 0.0.0.0" in page
    assert "party-qr" not in page


def test_a_containers_own_address_is_not_offered(lobby):
    page = lobby("localhost:8000", "0.0.0.0", REMOTE_ADDR="172.17.0.1")
    assert "Phones cannot reach" in page


def test_an_address_that_the_site_would_refuse_is_not_offered(lobby, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    assert "Phones cannot reach" in lobby("localhost:8000", "0.0.0.0")
