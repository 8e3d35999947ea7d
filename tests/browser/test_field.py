import re
from datetime import timedelta

from django.db import transaction
from playwright.sync_api import expect

from leagues.hosting import founding, joining
from leagues.models import Fixture, League, Order
from matches import chat, playing, rooms
from matches.engine.setups import from_json
from matches.seeds import new_seed
from tests.support.field import (
    allow_in_console,
    open_field,
    order,
    pass_deadline,
    stop_the_countdown,
    wait_in,
)
from tests.support.leagues import Stage, pyramid

HOSTILE = ["<img src=x onerror=alert(1)>", "Atlético & Nott'm"]


def test_two_people_join_by_invite_see_the_same_match_and_finish_a_season(
    site, visit, clock, host, owner
):
    league = host.lobby(owner, clubs=2, legs=1, public=False)
    first, second = open_field(visit(owner), site, league), visit(phone=True, moving=True)
    second.goto(first.get_by_label("Invite link").input_value())
    second.get_by_role("button", name="Take a club").click()
    expect(first.get_by_role("button", name="Take over")).to_have_count(0)
    first.get_by_role("button", name="Start the season").click()

    expect(first.locator("#ready")).to_be_visible()
    stop_the_countdown(clock)
    order(first, 1)
    expect(second.locator(".status")).to_contain_text("Kick-off in")
    order(second, 3)
    expect(first.locator(".status")).not_to_contain_text("Waiting")
    league = pass_deadline(first, league, clock, Stage.PLAYING)
    for page in (first, second):
        expect(page.locator("[data-part=ordered]")).to_have_text("4")

    league = pass_deadline(first, league, clock, Stage.FINISHED)
    fixture, champion = Fixture.objects.get(), league.season.entries.get(place=1).club
    assert len(fixture.match.setup["home_word"]) == len(fixture.match.setup["away_word"]) == 32
    for page in (first, second):
        expect(page.locator(".finale h2")).to_have_text(champion.name)
        expect(page.locator(".fixture-score")).to_have_text(
            f"{fixture.home_goals}\N{EN DASH}{fixture.away_goals}"
        )
    expect(first.locator("#commentary li")).to_have_text(
        second.locator("#commentary li").all_text_contents()
    )

    second.get_by_role("button", name="Play again").click()
    first.get_by_role("link", name="Join it").click()
    expect(first.locator("#table")).to_contain_text("Season 2")
    expect(first.get_by_role("button", name="Ready")).to_be_visible()


def test_two_strangers_who_press_play_now_20_seconds_apart_meet(site, visit, clock):
    first, second = visit(), visit(phone=True)
    for page in (first, second):
        page.goto(site.url)
        page.get_by_role("button", name="Play now").click()
        expect(page.get_by_role("button", name="Ready")).to_be_in_viewport(ratio=1)
        if page is first:
            # However slow the machine, the second arrives before the first round kicks off.
            later = clock.now() + timedelta(hours=1)
            League.objects.update(stage_since=later, due_at=later)
            clock.advance(20)
    one, other = (
        League.objects.get(kind=League.Kind.QUICK).clubs.exclude(manager=None).order_by("tenure")
    )
    expect(first.locator(".order-fixture")).to_contain_text(other.name)
    expect(second.locator(".order-fixture")).to_contain_text(one.name)
    expect(first.locator("#table tr", has_text=other.name)).to_contain_text("next")
    expect(second.locator("#viewers")).to_have_text("2")


def test_a_field_opened_before_the_draw_fills_itself_in(site, visit, clock, host, owner):
    league = host.lobby(owner, clubs=pyramid(2, 2))
    with transaction.atomic():
        founding.start(league)
        League.objects.update(due_at=None)
    page = open_field(visit(owner), site, league)
    expect(page.locator(".status")).to_have_text("Drawing the season")
    League.objects.update(due_at=clock.now(), leased_until=None)
    expect(page.get_by_role("button", name="Ready")).to_be_visible()
    expect(page.locator("#table .mine")).to_contain_text(owner.clubs.get().name)


def test_a_whole_match_is_played_by_keyboard(site, visit, clock, host, owner, member):
    league = host.league(owner, member, clubs=2)
    stop_the_countdown(clock)
    page = open_field(visit(owner, moving=True), site, league)
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator("#order-3:focus").count():
            break
    odds = page.locator(".chances:visible").inner_text()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    assert page.locator(".chances:visible").inner_text() != odds
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Ready", pressed=True)).to_be_focused()
    expect(page.locator(".choice-state")).to_have_text("Saved")
    assert Order.objects.get().mini_times == 1

    pass_deadline(page, league, clock, Stage.PLAYING)
    expect(page.locator(".stage")).to_have_attribute("data-status", "live")
    pass_deadline(page, league, clock, Stage.ORDERS)
    expect(page.locator("[data-part=announcer]")).to_contain_text(owner.clubs.get().name)
    expect(page.get_by_role("button", name="Ready", pressed=False)).to_be_focused()


def test_hostile_names_stay_text_and_chat_can_be_muted_and_deleted(site, visit, host, owner):
    league = host.league(owner, clubs=2)
    for club, name in zip(league.clubs.all(), HOSTILE, strict=True):
        joining.rename(club, name)
    page, stranger = (open_field(visit(user), site, league) for user in (owner, None))
    for name in HOSTILE:
        for part in ("#table", "#schedule", ".scoreboard"):
            expect(page.locator(part)).to_contain_text(name)
        # The first line makes him a guest, which changes the token that the second needs.
        stranger.get_by_label("Say something").fill(name)
        stranger.keyboard.press("Enter")
        expect(page.locator("#chat")).to_contain_text(name)
        expect(stranger.get_by_label("Say something")).to_be_empty()
    expect(page.locator("main img")).to_have_count(0)

    with page.expect_response("**/mute/*/"):
        page.get_by_role("button", name="Mute").first.click()
    page.reload()
    expect(page.locator("#chat li")).to_contain_text(["is muted"])
    expect(page.locator("#chat")).not_to_contain_text(HOSTILE[1])
    page.get_by_role("button", name="Unmute").click()
    page.get_by_role("button", name="Delete").first.click()
    expect(stranger.locator("#chat li")).to_have_count(1)


def start_again(match, clock, captain):
    """Kick off now, from a seed whose first spin finds the Captain, or does not."""
    while (match.timeline[1]["colour"] == "yellow") != captain:
        match.seed = new_seed().hex()
        playing.work_out(match, from_json(match.setup))
    match.kicked_off_at = clock.now()
    match.ends_at = match.kicked_off_at + timedelta(milliseconds=match.timeline[-1]["offset"])
    match.save()


def test_a_captain_elsewhere_raises_a_banner_and_any_fixture_can_be_watched(
    site, visit, clock, host, owner
):
    league = host.kick_off(host.league(owner))
    stop_the_countdown(clock)
    club = owner.clubs.get()
    own = Fixture.objects.in_round(league).of(club).get().match
    other = Fixture.objects.in_round(league).exclude(match=own).get().match
    page = open_field(visit(owner, moving=True), site, league)
    expect(page.locator(".stage")).to_have_attribute("data-match", str(own.pk))
    start_again(own, clock, captain=False)
    start_again(other, clock, captain=True)
    rooms.announce(league.room_id)
    page.locator("#captain").click()
    expect(page.locator(".stage")).to_have_attribute("data-match", str(other.pk))
    page.locator("#schedule .current").get_by_role("button", name=club.name).click()
    expect(page.locator(".stage")).to_have_attribute("data-match", str(own.pk))


def test_a_first_match_explains_itself(site, visit, clock, host, owner):
    league = host.league(owner, clubs=2)
    stop_the_countdown(clock)
    club = owner.clubs.get()
    side = Fixture.objects.in_round(league).get().side_of(club)
    page = open_field(visit(owner), site, league)
    expect(page.get_by_role("note", name="How to play")).to_contain_text(club.name)
    expect(page.locator(".status")).to_contain_text("Waiting for you")
    colour = {"home": "black", "away": "red"}[side]
    expect(page.locator("[data-part=hint]")).to_contain_text(f"drops on {colour}")

    order(page, 5)
    pass_deadline(page, league, clock, Stage.PLAYING)
    expect(page).to_have_title(re.compile(".+ [0-9]\N{EN DASH}[0-9] .+"))
    expect(page.locator(".primer")).to_have_count(0)


def test_a_phone_flags_what_is_said_behind_its_talk_tab(site, visit, clock, host, owner, member):
    league = host.league(owner, member)
    stop_the_countdown(clock)
    page = open_field(visit(owner, phone=True), site, league)
    expect(page.get_by_role("button", name="Talk", exact=True)).to_be_visible()
    chat.say(league.room, member, "Good luck")
    page.get_by_role("button", name=re.compile("Talk.*new")).click()
    expect(page.get_by_text("Good luck")).to_be_visible()
    expect(page.get_by_role("button", name="Talk", exact=True)).to_be_visible()


def test_a_late_order_is_explained_though_its_form_has_left_the_page(site, visit, host, owner):
    league = host.league(owner)
    page = open_field(visit(owner), site, league)
    held = []
    page.route("**/order*/", lambda route: held.append(route))
    page.get_by_role("button", name="Ready").click()
    host.kick_off(league)
    expect(page.locator("#order")).not_to_have_attribute(
        "data-match", str(Fixture.objects.in_round(league).of(owner.clubs.get()).get().match_id)
    )
    held.pop().continue_()
    expect(page.locator("#toasts")).to_contain_text("Too late")
    allow_in_console(page, "409")


def test_a_redraw_asked_for_before_a_choice_does_not_undo_it(site, visit, clock, host, owner):
    league = host.league(owner)
    stop_the_countdown(clock)
    page, held = open_field(visit(owner), site, league), []
    page.route("**/dugout/*", lambda route: held.append((route, route.fetch())))
    joining.rename(owner.clubs.get(), "Renamed Rovers")
    wait_in(page, lambda: held, "the panel to be asked for")
    page.locator("label[for=order-1]").click()
    expect(page.locator(".choice-state")).to_have_text("Saved")
    route, stale = held.pop()
    route.fulfill(response=stale)
    wait_in(page, lambda: held, "the panel to be asked for again")
    expect(page.locator("#order-1")).to_be_checked()
    expect(page.locator(".choice-state")).to_have_text("Saved")
    page.unroute_all(behavior="ignoreErrors")


def test_the_dugout_keeps_its_form_through_the_moment_of_kick_off(site, visit, clock, host, owner):
    league = host.league(owner)
    stop_the_countdown(clock)
    page = open_field(visit(owner), site, league)
    League.objects.update(stage=Stage.KICK_OFF, due_at=None)
    with page.expect_response(lambda response: response.status == 204):
        rooms.announce(league.room_id)
    expect(page.get_by_role("button", name="Ready")).to_be_visible()


def test_a_league_with_every_tab_keeps_them_in_one_row_on_a_laptop(site, visit, host, owner):
    page = open_field(visit(owner), site, host.league(owner, management=True, name="Friday Five"))
    tops = page.locator("#league-nav a").evaluate_all("all => all.map(tab => tab.offsetTop)")
    assert len(tops) > 12
    assert len(set(tops)) == 1
