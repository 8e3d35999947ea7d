import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import escape

from leagues.hosting import careers, founding, joining
from leagues.matchday import seasons
from leagues.models import Fixture, JobOffer, League
from leagues.reports import awards, history
from leagues.reports.chronicles import Chronicle
from leagues.reports.profiles import Profile
from leagues.reports.standings import top_scorers
from leagues.rules.story.awards import BOOT
from tests.support.careers import bad_season, finish_season, good_season, sacked, small_career


@pytest.fixture
def league(host, owner, member, client):
    """Private, so that silence costs nobody his seat."""
    client.force_login(owner)
    return host.league(owner, member, management=True, public=False)


def review_page(client, club, number=1):
    return client.get(reverse("club_season", args=[club.league.slug, club.pk, number]))


def chronicle(club):
    return Chronicle(club, League.objects.get(pk=club.league_id).season)


def latest_title(club):
    story = chronicle(club)
    return escape(story.articles(story.played)[-1].headline.title)


def test_the_news_leads_with_the_latest_headline(client, host, league, club):
    host.play_round(league, 2)
    page = client.get(reverse("club_news", args=[league.slug])).text
    assert f"<h2>{latest_title(club)}</h2>" in page


def test_a_hidden_score_has_no_headline_or_achievement(client, host, league, club):
    host.play_season(league)
    assert club.manager.achievements.exclude(round_number=None).exists()
    client.post(reverse("club_news_scores", args=[league.slug]), {"hide": ""})
    page = client.get(reverse("club_news", args=[league.slug])).text
    assert [part for part in ("<article", "medal", "ending") if f"{part} " in page] == []


def test_a_match_in_play_is_in_no_story(client, host, league, club):
    host.play_round(league)
    player = club.players.order_by("-skill").first()
    story = chronicle(club)
    before = story.played, story.records, Profile(player).form
    host.kick_off(league)
    story = chronicle(club)
    assert (story.played, story.records, Profile(player).form) == before


def test_a_players_form_adds_up_to_his_record(host, league, club):
    host.play_round(league, 4)
    for profile in map(Profile, club.players.all()):
        assert sum(outing.played for outing in profile.form) == profile.matches
        assert sum(outing.goals for outing in profile.form) == profile.goals


def test_the_golden_boot_goes_to_the_top_scorer_and_is_on_his_page(client, host, league):
    season = host.play_season(league).season
    boot = next(each for each in awards.ceremony(season, 1).singles if each.title == BOOT)
    assert boot.player == top_scorers(season, 1)[0].player
    assert BOOT in client.get(boot.player.get_absolute_url()).text


def test_there_are_no_awards_before_the_season_ends(client, host, league, club):
    host.play_round(league, 2)
    page = review_page(client, club).text
    assert "The story so far" in page
    assert BOOT not in page


def test_a_season_that_has_not_been_drawn_has_no_page(client, club):
    assert review_page(client, club, 2).status_code == 404


def test_a_clubs_biggest_win_is_its_widest(host, league, club):
    host.play_round(league, 3)
    own = Fixture.objects.settled().of(club).order_by("round__number")
    for fixture, margin in zip(own, (7, 9, 8), strict=True):
        at_home = fixture.home == club
        own.filter(pk=fixture.pk).update(
            home_goals=margin * at_home, away_goals=margin * (not at_home)
        )
    best = next(each for each in chronicle(club).records if each.title == "Biggest win")
    assert best.figure == "9\N{EN DASH}0"
    assert own[1].opponent_of(club).name in best.detail


@pytest.mark.parametrize("shape", ["cup", "groups"])
def test_every_club_in_a_cup_gets_a_review(client, host, owner, shape):
    league = host.play_season(host.league(owner, clubs=6, shape=shape, legs=1, public=False))
    client.force_login(owner)
    pages = {club: review_page(client, club).text for club in league.clubs.all()}
    assert [club for club in pages if "ending cup" in pages[club]] == [league.season.cup_winner]
    assert sum("Plate winners" in page for page in pages.values()) == 1


def test_the_office_celebrates_a_title_with_those_who_won_it(client, host, owner):
    league = good_season(host, small_career(host, owner, sizes=(4, 4)), owner)
    client.force_login(owner)
    page = client.get(reverse("career_office", args=[league.slug])).text
    assert "ending champions" in page
    assert "go up to Division 1" in page
    assert page.partition("team-photo")[2].partition("</p>")[0].count('class="face') == 11


def test_a_reviews_queries_do_not_grow_with_the_career(client, host, owner):
    league, counts = small_career(host, owner, sackings=False), []
    client.force_login(owner)
    for number in 1, 2, 3, 4:
        finish_season(host, league)
        with CaptureQueriesContext(connection) as queries:
            assert review_page(client, owner.clubs.get(), number).status_code == 200
        counts.append(len(queries))
        seasons.play_again(league)
        league.refresh_from_db()
    assert counts[1] == counts[3]


def test_the_story_follows_a_sacked_manager_to_his_next_club(client, host, owner):
    league = sacked(host, small_career(host, owner, sizes=(6,)), owner)
    old, new = owner.clubs.get(), JobOffer.objects.last().club
    careers.take_job(league, owner, new.pk)
    bad_season(host, league, owner)
    client.force_login(owner)
    assert "It cost Olive the job." in review_page(client, old, 2).text
    assert f"Olive, who came from {old}" in review_page(client, new, 3).text
    seasons_of = history.seasons_of(owner.clubs.get()).order_by("season__number")
    assert [entry.club for entry in seasons_of] == [old, old, new]
    assert owner.achievements.filter(kind="new_job").exists()


def test_a_club_that_he_was_only_dealt_is_no_part_of_his_story(client, host, owner):
    league = host.lobby(owner, clubs=4, management=True, public=False)
    joining.join(league, owner, league.clubs.filter(manager=None)[0].pk)
    founding.start(league)
    host.play_season(league)
    client.force_login(owner)
    page = review_page(client, owner.clubs.get()).text
    assert "How it went" in page
    assert "who came from" not in page
