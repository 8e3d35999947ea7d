"""Whom bots meet, and that nobody takes one for a person."""

from datetime import timedelta

import pytest
from django.urls import reverse

from leagues.hosting import founding, joining, owning, quickplay, tidying
from leagues.models import League
from tests.support.sessions import client_of


def test_a_bot_is_kept_out_of_peoples_play_now(owner, bot, clock):
    with pytest.raises(joining.NotAdmitted):
        joining.ask_to_join(quickplay.play_now(owner), bot)


def test_a_person_is_kept_out_of_bots_play_now(owner, bot, clock):
    with pytest.raises(joining.NotAdmitted):
        joining.ask_to_join(quickplay.play_now(bot), owner)


def test_no_page_offers_a_person_a_club_among_bots(host, bot, client):
    league = host.until(quickplay.play_now(bot), League.Stage.ORDERS)
    assert league.slug not in client.get(reverse("league_list")).text
    for route in "league", "league_managers":
        page = client.get(reverse(route, args=[league.slug])).text
        assert "Take a club" not in page
        assert "Take over" not in page


def test_a_host_lets_bots_in_and_puts_them_out(host, owner, bot):
    league, client = host.league(owner), client_of(owner)
    client.post(reverse("league_bots", args=[league.slug]), {"admit": "1"})
    joining.ask_to_join(league, bot)
    client.post(reverse("league_bots", args=[league.slug]))
    assert (bot.clubs.exists(), bot.rooms.exists()) == (False, False)


def test_a_bot_never_comes_to_own_a_league(owner, bot, clock):
    league = founding.found_league(founding.Plan("Open", 4, admits_bots=True))
    joining.join(league, bot)
    joining.join(league, owner)
    assert League.objects.get().owner == owner
    with pytest.raises(owning.NotPossible):
        owning.hand_over(league, bot.pk)
    joining.leave(league, owner)
    assert League.objects.get().owner is None


def test_a_bot_is_marked_wherever_it_is_named(host, owner, bot):
    league, client = host.play_round(host.league(owner, bot, admits_bots=True)), client_of(owner)
    club, match = bot.clubs.get(), bot.results.get().match
    routes = ("league", "league_table", "league_managers", "league_settings", "screen")
    paths = [reverse(route, args=[league.slug]) for route in routes]
    paths += [club.get_absolute_url(), reverse("manager", args=[bot.pk])]
    paths += [reverse("match", args=[match.pk]), f"/api/v1/matches/{match.pk}"]
    for path in paths:
        page = client.get(path).text
        assert page.count("Reader") == page.count("Reader [bot]") > 0, path


def test_bots_finished_leagues_are_cleared_after_a_day(host, bot, clock):
    league = host.until(quickplay.play_now(bot), League.Stage.ORDERS)
    for _ in range(5):
        host.order(league, bot)
        host.play_round(league)
    clock.advance(timedelta(days=1, seconds=1))
    tidying.remove_abandoned_leagues()
    assert (League.objects.count(), bot.results.count()) == (0, 5)
