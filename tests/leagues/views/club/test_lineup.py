import pytest
from django.urls import reverse
from django.utils.html import escape


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"formation": "1-1-8"}, "Choose one of these formations"),
        ({"formation": "4-4-2", "player": ["one"]}, "picked by their ids"),
        ({"formation": "4-4-2", "player": [1, 2]}, "this one has 2"),
    ],
)
def test_a_bad_lineup_is_refused_with_its_reason(client, league, form, reason):
    response = client.post(
        reverse("club_lineup", args=[league.slug]), form, headers={"HX-Request": "true"}
    )
    assert response.status_code == 400
    assert reason in response.text


def test_the_lineup_leads_on_to_the_match_and_says_when_it_kicks_off(client, league):
    assert "Kick-off in" in client.get(reverse("club_lineup", args=[league.slug])).text


def test_a_pick_who_cannot_play_is_named(client, league, club):
    address = reverse("club_lineup", args=[league.slug])
    eleven = [spot["player"] for line in client.get(address).context["lines"] for spot in line]
    client.post(address, {"formation": "4-4-2", "player": [each.id for each in eleven]})
    club.players.filter(pk=eleven[3].id).update(injured_for=2)
    assert escape(f"{eleven[3].name} is injured.") in client.get(address).text


def test_an_instruction_and_its_pins_are_saved(client, league, club):
    star = club.players.first()
    client.post(reverse("club_rotation", args=[league.slug]), {"rest_below": 17, "pinned": star.pk})
    club.tenure.refresh_from_db()
    assert (club.tenure.rest_below, club.tenure.pinned) == (17, [star.pk])


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"rest_below": "lots"}, "whole number"),
        ({"rest_below": 3}, "a fitness of 15 to 19"),
        ({"pinned": "him"}, "not one of those on offer"),
        ({"pinned": 10**30}, "not in your squad"),
    ],
)
def test_a_bad_instruction_is_refused_with_its_reason(client, league, form, reason):
    response = client.post(
        reverse("club_rotation", args=[league.slug]), form, headers={"HX-Request": "true"}
    )
    assert response.status_code == 400
    assert reason in response.text
