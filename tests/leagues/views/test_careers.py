import pytest
from django.urls import reverse

from leagues.models import League, Player
from tests.support.leagues import pyramid


@pytest.fixture
def career(client, host, owner):
    client.force_login(owner)
    return host.league(owner, clubs=pyramid(2, 2), kind=League.Kind.CAREER, public=False)


def test_a_bad_choice_is_named_and_the_others_are_kept(client, db):
    response = client.post(reverse("career_new"), {"format": "wheel", "level": 9, "club": "Bury"})
    assert (response.status_code, list(response.context["form"].errors)) == (400, ["level"])
    assert 'value="Bury" checked' in response.text
    assert not League.objects.exists()


def test_the_office_shows_a_progress_bar_while_skipping_and_then_the_verdict(client, host, career):
    office = reverse("career_office", args=[career.slug])
    assert "Win promotion" in client.get(office).text
    skipping = client.post(reverse("career_play", args=[career.slug]), {"action": "season"})
    assert "<progress" in client.get(skipping.url).text
    host.play_season(career)
    review = client.get(reverse("career_progress", args=[career.slug]))
    assert review["HX-Retarget"] == "main"
    for words in "The board is", "Prize", "Begin the next season":
        assert words in review.text


def test_before_a_cup_tie_the_manager_sees_his_chance_and_why(client, host, career):
    client.post(reverse("career_play", args=[career.slug]), {"action": "needed"})
    host.play_round(career)
    page = client.get(reverse("career_office", args=[career.slug])).text
    assert "to go through" in page
    assert "rank decides" in page or "skill decides" in page


def test_an_unknown_action_is_refused(client, career):
    response = client.post(reverse("career_play", args=[career.slug]), {"action": "cheat"})
    assert response.status_code == 400


def test_every_club_of_the_bottom_division_is_offered_once(client, db):
    assert client.get(reverse("career_new")).text.count('name="club"') == 24


def test_the_office_names_the_injured(client, career, owner):
    player = owner.clubs.get().players.first()
    Player.objects.filter(pk=player.pk).update(injured_for=3)
    page = client.get(reverse("career_office", args=[career.slug])).text
    assert f'{player}</a><span class="badge bad">Out for 3 rounds' in page


def test_the_seasons_review_tells_of_forced_sales(client, host, owner):
    league = host.league(owner, clubs=pyramid(2, 2), kind=League.Kind.CAREER, management=True)
    owner.clubs.update(cash=-2_000_000)
    client.force_login(owner)
    client.post(reverse("career_play", args=[league.slug]), {"action": "season"})
    host.play_season(league)
    assert "The board has sold" in client.get(reverse("career_office", args=[league.slug])).text
