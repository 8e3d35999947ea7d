"""Touchline on the Game Field. The server's clock waits wherever the test puts it."""

from playwright.sync_api import expect

from leagues.models import Fixture
from matches import rooms
from tests.support.field import open_field, pass_deadline, stop_the_countdown
from tests.support.leagues import Stage, pyramid
from tests.support.matches import close_calls, open_calls, play_out

LATENCY_MS = 300


def slow_down(page):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", unlimited | {"latency": LATENCY_MS})
    return page


def part(page, name):
    return page.locator(f"[data-part={name}]")


def test_two_people_on_slow_phones_play_a_season_by_thumb_and_by_keyboard(
    site, visit, clock, host, owner, member
):
    league = host.league(owner, member, clubs=2, legs=2, rules="touchline")
    clock.stop_at(clock.now())
    thumb, keys = phones = [
        slow_down(open_field(visit(user, phone=True), site, league)) for user in (owner, member)
    ]
    heard = part(keys, "announcer")

    for number, (tapped, key, typed, verdict) in enumerate(
        [("press", "c", "counter", "You win"), ("keep", "3", "counter", "They win")], 1
    ):
        thumb.get_by_role("button", name="Ready", pressed=False).tap()
        keys.keyboard.press("r")
        for page in phones:
            expect(page.locator(".choice-state")).to_have_text("Saved")
            expect(page.locator(".stage")).to_have_attribute("data-status", "upcoming")
        league = pass_deadline(thumb, league, clock, Stage.PLAYING)
        fixture = Fixture.objects.in_round(league).get()
        match = fixture.match
        expect(keys.locator(".stage")).to_have_attribute("data-status", "live")

        open_calls(match, clock, 1)
        rooms.announce(league.room_id)
        expect(heard).to_contain_text("Your call, spell 1. P to Press")
        button = thumb.locator(f".call[data-call={tapped}]")
        expect(button).to_be_in_viewport(ratio=1)
        expect(thumb.locator("#place .mine")).to_be_in_viewport(ratio=1)
        expect(thumb.locator("#dugout")).to_be_hidden()
        with thumb.expect_response("**/calls/1/") as answer:
            button.tap()
        answer.value.finished()
        assert answer.value.request.timing["responseEnd"] >= LATENCY_MS
        keys.keyboard.press(key)
        expect(part(keys, "callNews")).to_have_text("Counter is in")

        close_calls(match, clock)
        rooms.announce(league.room_id)
        expect(heard).to_contain_text(f"{verdict} the call")
        play_out(match, clock)
        played = next(event for event in match.timeline if event["type"] == "calls")["calls"]
        sides = [fixture.side_of(user.clubs.get()) for user in (owner, member)]
        assert [played[side] for side in sides] == [tapped, typed]

        league = pass_deadline(
            thumb, league, clock, Stage.ORDERS if number == 1 else Stage.FINISHED
        )
        expect(heard).to_contain_text(member.clubs.get().name)
        onward = "Next: Round 2 against" if number == 1 else "Press R to play again"
        expect(keys.locator("#what-next")).to_contain_text(onward)
        if number == 1:
            # The next round is on the board, and the review has kept the stage.
            expect(thumb.locator(".status")).to_contain_text("Round 2")
            expect(part(thumb, "reviewTitle")).to_contain_text("How you")
            expect(thumb.get_by_role("button", name="Ready")).to_be_in_viewport(ratio=1)

    keys.keyboard.press("Enter")
    expect(keys.locator("#table")).to_contain_text("Season 2")


def test_a_manager_looking_elsewhere_is_brought_back_and_kept_for_his_calls(
    site, visit, clock, host, owner
):
    league = host.league(owner, clubs=pyramid(4, 4), rules="touchline")
    stop_the_countdown(clock)
    clock.stop_at(clock.now())
    own = Fixture.objects.in_round(league).of(owner.clubs.get()).get()
    page = visit(owner)
    page.goto(f"{league.get_absolute_url()}?division=1")
    expect(page.locator("#connection")).to_have_text("Live")
    pass_deadline(page, league, clock, Stage.PLAYING)
    expect(page.locator(".stage")).to_have_attribute("data-match", str(own.match_id))
    expect(page.locator("#schedule .current li:not(.mine) button")).to_be_disabled()
