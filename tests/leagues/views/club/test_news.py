from django.urls import reverse

from leagues.models import Fixture


def test_the_feed_hides_a_score_until_its_replay_is_watched(client, host, league, club):
    host.play_round(league)
    fixture = Fixture.objects.settled().of(club).get()
    score = f">{fixture.home_goals}\N{EN DASH}{fixture.away_goals}<"
    client.post(reverse("club_news_scores", args=[league.slug]), {"hide": ""})
    first = client.get(reverse("club_news", args=[league.slug])).text
    assert score not in first
    assert "new item" in first

    item = club.news.get(fixture=fixture)
    watched = client.post(reverse("club_news_reveal", args=[league.slug, item.pk]), {"watch": ""})
    assert watched.url == reverse("match", args=[fixture.match_id])
    second = client.get(reverse("club_news", args=[league.slug])).text
    assert score in second
    assert "You are up to date" in second


def test_the_tab_is_marked_until_the_news_is_opened(client, host, league, club):
    host.play_round(league)
    assert "News •" in client.get(club.get_absolute_url()).text
    news = client.get(reverse("club_news", args=[league.slug])).text
    assert "News •" not in news
    assert ">New<" in news


def test_a_head_request_reads_no_news(client, host, league, club):
    host.play_round(league)
    client.head(reverse("club_news", args=[league.slug]))
    assert {item.read for item in club.news.all()} == {False}


def test_showing_a_score_stays_on_its_page(client, host, league, club):
    host.play_round(league)
    client.post(reverse("club_news_scores", args=[league.slug]), {"hide": ""})
    here = reverse("club_news", args=[league.slug]) + "?page=1"
    back = client.get(here).text.partition(f'name="next" value="{here}#')[2].partition('"')[0]
    reveal = reverse("club_news_reveal", args=[league.slug, club.news.last().pk])
    assert back
    assert client.post(reveal, {"next": f"{here}#{back}"}).url == f"{here}#{back}"
