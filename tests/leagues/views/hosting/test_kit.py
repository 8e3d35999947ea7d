import pytest
from django.urls import reverse

from leagues.rules.presets import KIT

CHOICE = {"shirt": KIT["red"], "trim": KIT["blue"], "pattern": 7, "emblem": 3}


@pytest.fixture
def address(client, host, owner, member):
    client.force_login(owner)
    return reverse("league_kit", args=[host.lobby(owner, member).slug])


def test_a_manager_saves_his_kit_and_crest(client, owner, address):
    client.post(address, CHOICE)
    assert owner.clubs.get().look == ([KIT["red"], KIT["blue"]], (7, 3))


def test_a_clash_names_the_rival_and_keeps_what_was_chosen(client, member, address):
    rival = member.clubs.get()
    answer = client.post(address, CHOICE | dict(zip(("shirt", "trim"), rival.colours, strict=True)))
    assert f"{rival} already wear" in answer.text
    assert answer.context["look"] == (rival.colours, (7, 3))


@pytest.mark.parametrize("bad", [{"shirt": 'red" onload="x'}, {"pattern": 12}, {"emblem": -1}])
def test_what_is_not_on_offer_is_refused(client, address, bad):
    assert client.post(address, CHOICE | bad).status_code == 400
