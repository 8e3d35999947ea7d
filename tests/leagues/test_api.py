import pytest


@pytest.mark.parametrize("tie", ["rating=24&opponent=88", "rating=88&opponent=24"])
def test_the_upset_chance_is_the_lower_clubs(client, db, tie):
    chance = client.get(f"/api/v1/upset-chance?{tie}&level=3").json()["chance"]
    assert chance == pytest.approx(1 / 11)


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("rating=0&opponent=8", "rating"),
        ("rating=1", "opponent"),
        ("rating=1&opponent=2&level=8", "level"),
    ],
)
def test_bad_input_names_its_field(client, db, query, field):
    response = client.get(f"/api/v1/upset-chance?{query}")
    assert response.status_code == 422
    assert field in response.text
