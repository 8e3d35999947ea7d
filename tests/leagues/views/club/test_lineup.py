import pytest
from django.urls import reverse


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
