import pytest
from django.urls import reverse

from leagues.models import JobOffer, League, Player
from leagues.rules import offers
from tests.support.careers import bad_season, sacked, small_career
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


def page_of(client, name, league):
    return client.get(reverse(name, args=[league.slug])).text


def test_a_repeated_skip_from_the_office_plays_one_round(client, host, career):
    play, fields = reverse("career_play", args=[career.slug]), {"action": "round", "in_office": ""}
    headers = {"HX-Request": "true", "FTBL-Tab": "a", "FTBL-Chosen-At": "1"}
    assert client.post(play, fields, headers=headers).status_code == 204
    host.play_round(career)
    assert client.post(play, fields, headers=headers).status_code == 204
    assert League.objects.get().due_at is None


def test_watching_from_the_office_leads_to_the_game_field(client, career):
    play, fields = reverse("career_play", args=[career.slug]), {"action": "watch", "in_office": ""}
    response = client.post(play, fields, headers={"HX-Request": "true"})
    assert response["HX-Redirect"] == career.get_absolute_url()


def test_an_old_career_can_opt_in_to_the_sack(client, career):
    assert "Raise the stakes" in page_of(client, "career_office", career)
    client.post(reverse("career_sackings", args=[career.slug]))
    assert League.objects.get().sackings


def test_an_old_career_can_opt_in_to_play_offs(client, career):
    client.post(reverse("career_play_offs", args=[career.slug]))
    assert League.objects.get().play_offs


def test_a_warning_stands_in_the_office_all_season(client, host, owner):
    league = bad_season(host, small_career(host, owner), owner)
    client.force_login(owner)
    client.post(reverse("career_play", args=[league.slug]), {"action": "next_season"})
    host.until(league, League.Stage.ORDERS)
    assert "final warning" in page_of(client, "career_office", league)


def test_a_sacked_manager_is_offered_jobs_and_no_next_season(client, host, owner):
    league = sacked(host, small_career(host, owner), owner)
    client.force_login(owner)
    office = page_of(client, "career_office", league)
    assert "Take the job" in office
    assert "next_season" not in office + page_of(client, "league", league)
    assert "Sacked" in client.get(reverse("my_clubs")).text


def test_the_career_page_lists_both_clubs_after_a_move(client, host, owner):
    league = sacked(host, small_career(host, owner), owner)
    old, new = owner.clubs.get(), JobOffer.objects.first().club
    client.force_login(owner)
    client.post(reverse("career_job", args=[league.slug]), {"club": new.pk})
    page = page_of(client, "career_record", league)
    assert f"{new.name}</a></h2>" in page
    assert f"{old.name}</a></h2>" in page


@pytest.mark.parametrize("club", ["", "Bury", "-1", "9" * 30])
def test_a_job_must_be_named_by_its_club(client, career, club):
    assert client.post(reverse("career_job", args=[career.slug]), {"club": club}).status_code == 400


def test_a_hosted_league_shows_the_board_in_the_diary(client, host, owner):
    league = host.league(owner, management=True)
    client.force_login(owner)
    diary = page_of(client, "club_diary", league)
    assert "Confidence <b>60</b>" in diary
    assert "Warning below" not in diary


def test_an_offer_that_stops_a_skip_is_told_once(client, host, owner, monkeypatch):
    monkeypatch.setattr(offers, "RAID", 1)
    league = small_career(host, owner)
    league.clubs.update(cash=10**7)
    client.force_login(owner)
    client.post(reverse("career_play", args=[league.slug]), {"action": "needed"})
    host.play_round(league)
    page = client.get(reverse("career_office", args=[league.slug])).text
    assert page.count(" offer £") == 1
    assert "Answer them" in page


@pytest.mark.parametrize("page", ["club_finances", "club_news"])
def test_a_prize_and_the_summer_are_not_dated_by_a_final_between_others(client, host, owner, page):
    league = bad_season(host, small_career(host, owner, sizes=(8, 8), play_offs=True), owner)
    client.force_login(owner)
    shown = page_of(client, page, league)
    assert "Season&#x27;s end" in shown
    assert "Play-off final" not in shown
