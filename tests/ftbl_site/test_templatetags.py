from ftbl_site.templatetags.ftbl import chances, club_name, percent


def test_rounded_chances_still_add_up_to_a_hundred():
    assert sum(chances(1 / 3, 1 / 3).values()) == 100


def test_a_slim_chance_is_not_shown_as_none():
    assert [percent(0), percent(0.004), percent(0.5)] == ["0%", "0.4%", "50%"]


def test_a_clubs_name_stays_text():
    assert "&lt;img" in club_name({"name": "<img src=x>", "colours": ["#000000", "#ffffff"]})
