"""A page that is left open shows what a fresh load would, whatever has happened meanwhile."""

import re
from contextlib import contextmanager
from datetime import time

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from leagues.hosting import friendlies, joining, owning
from leagues.matchday import skipping
from leagues.models import Fixture, League, Order
from leagues.rules.timetable import Timetable
from matches import chat
from tests.support.field import allow_in_console, open_field, stop_the_countdown, wait_in
from tests.support.fresh import expect_as_fresh, expect_field_as_fresh, fail_once, open_live
from tests.support.leagues import pyramid
from tests.support.squads import for_sale

BUSY = {"status": 503, "headers": {"Retry-After": "1"}}
LOST_REQUESTS = "ERR_"  # what Chromium's console says of them


def address(route, league):
    return reverse(route, args=[league.slug])


def latest(league):
    return League.objects.get(pk=league.pk)


def tap(page, mini_times):
    page.locator(f"label[for=order-{mini_times}]").click()


def expect_order(page, mini_times, state):
    expect(page.locator(".choice-state")).to_have_text(state)
    expect(page.locator(f"#order-{mini_times}")).to_be_checked()


@contextmanager
def busy(page, pattern):
    """Meanwhile every such POST gets a 503, so that "Not saved" stays until it has been seen."""
    is_busy = True

    def handle(route):
        is_refused = is_busy and route.request.method == "POST"
        return route.fulfill(**BUSY) if is_refused else route.fallback()

    page.route(pattern, handle)
    yield
    is_busy = False


@pytest.fixture
def league(site, clock, host, owner, member):
    league = host.league(owner, member)
    stop_the_countdown(clock)
    return league


def test_the_game_field_stays_true(site, visit, league, host, owner, member):
    page, phone = (open_field(visit(member), site, league) for _ in range(2))
    fetches = []
    page.on("request", lambda request: "/dugout/" in request.url and fetches.append(request))

    expect_order(page, 3, "Not sent")
    with busy(page, "**/order/"):
        tap(page, 3)
        expect_order(page, 3, "Not saved")
    expect_order(page, 3, "Saved")
    host.order(league, owner, 2)
    expect(page.locator(".status")).to_contain_text("Waiting for you Kick-off")
    expect_field_as_fresh(page)
    assert fetches == []

    tap(phone, 1)
    expect_order(page, 1, "Saved")

    page.context.set_offline(True)
    tap(page, 5)
    expect_order(page, 5, "Not saved")
    tap(phone, 2)
    expect_order(phone, 2, "Saved")
    owning.hand_over(league, member.pk)
    page.context.set_offline(False)
    expect(page.locator("#toasts")).to_contain_text("You now own this league")
    expect(page.locator("#toasts")).to_contain_text("newer choice in another tab")
    expect_order(page, 2, "Saved")
    expect(phone.get_by_role("link", name="Settings")).to_be_visible()
    expect_field_as_fresh(page)
    assert Order.objects.get(club__manager=member).mini_times == 2
    for cause in "503", "409", LOST_REQUESTS:
        allow_in_console(page, cause)


def test_a_tap_just_after_kick_off_is_not_the_next_rounds_order(site, visit, league, host, owner):
    page = open_field(visit(owner), site, league)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)  # so that the moment lasts
    host.kick_off(league)
    expect(page.locator(".order-round")).to_have_text("Round 1 has kicked off")
    tap(page, 5)
    expect(page.locator("#toasts")).to_contain_text("Round 1 was not saved. Too late")
    page.clock.resume()
    expect(page.locator(".order-round")).to_have_text("Round 2 v")
    expect_order(page, 3, "Not sent")
    assert not Order.objects.exists()
    allow_in_console(page, "409")


def test_each_manager_keeps_his_result_until_he_moves_on(site, visit, host, owner, member):
    league = host.play_season(host.league(owner, member, clubs=2, legs=1))
    champion = league.season.entries.get(place=1).club
    stays, goes = (open_field(visit(user), site, league) for user in (owner, member))
    goes.get_by_role("button", name="Play again").click()
    expect(goes.get_by_role("button", name="Ready")).to_be_visible()
    expect(stays.locator(".status")).to_contain_text("Round 1")
    expect(stays.get_by_role("heading", name=champion.name)).to_be_visible()
    expect(stays.locator("#table")).to_contain_text("Season 1")
    stays.get_by_role("link", name="Join it").click()
    expect(stays.get_by_role("button", name="Ready")).to_be_visible()


def test_a_leagues_other_pages_stay_true(site, visit, clock, host, owner, member, outsider):
    league = host.league(owner, member, clubs=pyramid(2, 2), management=True, public=False)
    stop_the_countdown(clock)
    player, browser = for_sale(league, 60_000), visit(owner)
    routes = "club_diary", "club_lineup", "club_market", "league_managers", "league_settings"
    routes += "league_table", "league_fixtures", "league_cup"
    pages = [open_live(browser, address(route, league)) for route in routes]
    diary, lineup, market, managers, settings, *_ = pages
    second_tab = visit(owner)

    # A failed request, from each page that sends a choice.
    with busy(diary, "**/diary/"):
        diary.get_by_text("4", exact=True).click()
        expect(diary.locator(".choice-state")).to_have_text("Not saved")
    lost_lineup = fail_once(lineup, "**/line-up/")
    lineup.get_by_role("button", name="5-4-1").click()
    lost_bid = fail_once(market, "**/bid/")
    market.get_by_label(f"Fee for {player}").press("Enter")
    expect(market.locator("#toasts")).to_contain_text("You have bid")
    expect(diary.locator(".choice-state")).to_have_text("Saved")
    expect(lineup.get_by_role("button", name="5-4-1", pressed=True)).to_be_visible()
    assert lost_lineup
    assert lost_bid
    expect_as_fresh(diary, lineup, market)

    # A second tab, on another device.
    second_tab.goto(address("club_market", league))
    second_tab.get_by_role("button", name="Withdraw").click()
    expect(market.get_by_text("None open.")).to_be_visible()

    # Other people's actions, while something is being typed and one fetch fails.
    name = managers.get_by_role("textbox", name="name")
    name.fill("Half-typed")
    failed_fetch = fail_once(managers, "**/managers/", method="GET")
    joining.join(league, outsider)
    owning.renew_invite(league)
    chat.say(league.room, member, "Good luck")
    expect(managers.get_by_label("Invite link")).to_have_value(
        f"{site.url}/invites/{latest(league).invite_token}/"
    )
    assert failed_fetch
    expect(settings.get_by_text("Good luck")).to_be_visible()
    expect(name).to_have_value("Half-typed")
    expect(name).to_be_focused()
    name.press("Enter")
    expect(settings.get_by_text("Half-typed")).to_be_visible()
    expect_as_fresh(*pages)

    # A reconnection, after a round has been played unheard.
    news = open_live(browser, address("club_news", league))
    browser.context.set_offline(True)
    host.play_round(league)
    owning.set_paused(league, True)
    browser.context.set_offline(False)
    expect(news.locator(".feed section")).to_have_count(1)
    expect(diary.get_by_text("Paused by the owner")).to_be_visible()
    news.get_by_role("button", name="Hide scores").click()
    expect(news.get_by_role("button", name="Show scores")).to_be_visible()
    expect_as_fresh(news, *pages)


def test_the_lobby_and_its_invite_stay_true(site, visit, host, owner, make_user):
    league = host.lobby(owner, public=False)
    guest = make_user("Guest", is_guest=True)
    lobby = open_field(visit(owner), site, league)
    invite, guests = visit(), visit(guest)
    for page in invite, guests:
        page.goto(reverse("league_invite", args=[league.invite_token]))
    lobby.get_by_label("Say something").fill("Half a sentence")

    guests.get_by_role("button", name="Take a club").click()
    guests.get_by_label("Your name").fill("Gwen")
    guests.get_by_role("button", name="Change").click()
    for page in lobby, invite:
        expect(page.get_by_role("link", name="Gwen")).to_be_visible()
    expect(lobby.get_by_label("Say something")).to_have_value("Half a sentence")
    expect(lobby.get_by_label("Say something")).to_be_focused()
    lobby.get_by_label("Say something").clear()
    expect_as_fresh(invite, lobby)

    failed_fetch = fail_once(lobby, f"**{league.get_absolute_url()}", method="GET", **BUSY)
    lobby.context.set_offline(True)
    owning.renew_invite(league)
    lobby.context.set_offline(False)
    league.refresh_from_db()
    expect(lobby.get_by_label("Invite link")).to_have_value(re.compile(league.invite_token))
    assert failed_fetch
    expect_as_fresh(lobby)
    expect(invite.get_by_role("heading", name="This invite no longer works")).to_be_visible()

    owning.remove_member(league, guest.pk)
    expect(guests.get_by_role("heading", name="You are no longer in this league")).to_be_visible()
    owning.delete(league)
    expect(lobby.get_by_role("heading", name="This league has been deleted")).to_be_visible()
    for page in lobby, invite, guests:
        for cause in "503", "404", LOST_REQUESTS:
            allow_in_console(page, cause)


def test_a_manager_removed_from_a_public_league_is_told(site, visit, league, member):
    browser = visit(member)
    routes = "league", "league_table", "club_lineup"
    pages = [open_live(browser, address(route, league)) for route in routes]
    owning.remove_member(league, member.pk)
    for page in pages:
        expect(page.locator("#toasts")).to_contain_text("owner has removed you")
        expect(page.get_by_role("link", name="Line-up")).to_have_count(0)

    browser.context.set_offline(True)
    owning.delete(league)
    browser.context.set_offline(False)
    for page in pages:
        expect(page.get_by_role("heading", name="no longer open to you")).to_be_visible()


def test_the_office_stays_true(site, visit, clock, host, owner):
    league = host.league(owner, kind="career", public=False)
    host.order(league, owner)
    host.kick_off(league)
    stop_the_countdown(clock)
    office = open_live(visit(owner), address("career_office", league))
    expect(office.get_by_text("A round is in play")).to_be_visible()
    failed_fetch = fail_once(office, "**/office/", method="GET")
    skipping.skip(league, "round")
    expect(office.get_by_text("Next: Round 2")).to_be_visible()
    assert failed_fetch

    office.context.set_offline(True)
    skipping.skip(league, "round")
    wait_in(office, lambda: Fixture.objects.settled().count() == 4, "the round to be played")
    office.context.set_offline(False)
    expect(office.get_by_text("Next: Round 3")).to_be_visible()
    expect_as_fresh(office)


def test_stop_here_in_mid_round_leads_on_to_the_next_match(site, visit, clock, host, owner):
    league = host.league(owner, kind="career", public=False)
    host.order(league, owner)
    host.kick_off(league)
    stop_the_countdown(clock)
    League.objects.update(skip="season")  # a real skip would be over before the press
    browser = visit(owner)
    office, second_tab = (open_live(browser, address("career_office", league)) for _ in range(2))
    office.get_by_role("button", name="Stop here").click()
    expect(second_tab.get_by_text("A round is in play")).to_be_visible()
    clock.move_to(league.due_at)
    for page in office, second_tab:
        expect(page.get_by_text("Next: Round 2")).to_be_visible()
    expect_as_fresh(office, second_tab)


def test_leaving_a_timetable_asks_first(site, visit, host, owner):
    league = host.league(owner, timetable=Timetable((4,), (time(16),), "UTC"))
    settings, asked = open_live(visit(owner), address("league_settings", league)), []
    settings.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    settings.get_by_role("radio", name="Live").check()
    settings.get_by_role("button", name="Save the pace").click()
    assert ["within 30 seconds" in question for question in asked] == [True]
    assert latest(league).pace == "scheduled"


def test_a_friendly_stays_true(site, visit, clock, owner, member):
    challenge = friendlies.send_challenge(owner)
    browser = visit(owner)
    page, second_tab = (open_live(browser, challenge.get_absolute_url()) for _ in range(2))
    friendlies.play(challenge, member, 1)
    expect(page.get_by_text("Kick-off in").or_(page.get_by_text("Match 1"))).to_be_visible()
    browser.context.set_offline(True)
    clock.advance(friendlies.COUNTDOWN.total_seconds())
    friendlies.kick_off(challenge.friendlies.get().pk)
    clock.advance(600)
    browser.context.set_offline(False)

    lost_offer = fail_once(page, "**/play/")
    page.get_by_role("button", name="Rematch").click()
    expect(second_tab.get_by_role("heading", name="Rematch offered")).to_be_visible()
    assert lost_offer
    expect_as_fresh(page, second_tab, regions="#friendly-panel")
