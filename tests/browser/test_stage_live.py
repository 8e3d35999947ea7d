from datetime import timedelta

import pytest
from playwright.sync_api import expect

from matches import playing, rooms
from matches.engine.tunables import WheelTunables
from tests.support.field import allow_in_console
from tests.support.matches import kick_off, open_match
from tests.support.setups import wheel_setup
from tests.support.stage import BALL_DROPS, Screen, match_where, scoreline

RESULTS = ".scoreboard, .stage-strip, .stage-odds, .wheel-rotor, [data-part=caption], #commentary"
IN_A_POCKET = 0.595

# A minute between spins, so that the next cannot overtake a slow browser.
UNHURRIED = wheel_setup(tunables=WheelTunables(spin_ms=60_000))

# Notes the ball's distance from the middle, over the wheel's radius, as each result is revealed.
WATCH_THE_BALL = """
  window.ballAt = {};
  document.addEventListener("reveal", ({ detail }) => {
    const [ball, wheel] = [".wheel-ball", ".wheel"].map((each) => {
      const { x, y, width } = document.querySelector(each).getBoundingClientRect();
      return { x: x + width / 2, y: y + width / 2, radius: width / 2 };
    });
    ballAt[detail.event.seq] = Math.hypot(ball.x - wheel.x, ball.y - wheel.y) / wheel.radius;
  });
"""


def go_to(clock, match, event, milliseconds=0):
    """The server's clock waits there, however long the browser takes to arrive."""
    clock.stop_at(match.kicked_off_at + timedelta(milliseconds=event["offset"] + milliseconds))


def results(screen):
    return screen.page.locator(RESULTS).all_text_contents()


def set_browser_clock(screen, minutes):
    screen.page.add_init_script(f"{{const now = Date.now; Date.now = () => now() + {minutes}*6e4}}")


def arrive_at(screen, clock, match, event, milliseconds):
    """Reconnect at that moment: a page that is loading spends time before it can draw."""
    screen.page.context.set_offline(True)
    expect(screen.page.locator("#connection")).to_contain_text("Reconnecting")
    go_to(clock, match, event, milliseconds)
    screen.page.context.set_offline(False)


def test_with_a_clock_five_minutes_fast_the_score_still_waits_for_the_ball(screen, clock):
    match = match_where(lambda events: events[4]["goal"], UNHURRIED)
    spin = match.timeline[4]
    set_browser_clock(screen, 5)
    screen.page.add_init_script(WATCH_THE_BALL)
    arrive_at(screen.open(match), clock, match, spin, 800)
    screen.wait_for_result(spin["seq"])
    assert screen.page.evaluate("ballAt[5]") == pytest.approx(IN_A_POCKET, abs=0.01)
    home, away = scoreline(spin)
    expect(screen.part("announcer")).to_contain_text(f"Torquay {home}, Bury {away}.")


def test_with_a_clock_five_minutes_slow_a_ball_that_has_dropped_is_not_spun_again(screen, clock):
    match = match_where(lambda events: events[4]["goal"], UNHURRIED)
    spin = match.timeline[4]
    set_browser_clock(screen, -5)
    screen.page.add_init_script(WATCH_THE_BALL)
    arrive_at(screen.open(match), clock, match, spin, BALL_DROPS + 100)
    screen.wait_for_result(spin["seq"])
    assert screen.page.evaluate("ballAt[5]") is None
    assert screen.score == scoreline(spin)


def test_dropping_after_spin_2_and_returning_after_spin_5_equals_a_fresh_load(screen, visit, clock):
    match = match_where(lambda events: len(events) == 8 and events[4]["goal"], UNHURRIED)
    fresh = Screen(visit(phone=True))
    go_to(clock, match, match.timeline[2], BALL_DROPS)
    arrive_at(screen.open(match), clock, match, match.timeline[5], BALL_DROPS)
    screen.wait_for_result(6)
    assert results(screen) == results(fresh.open(match))
    assert screen.score == scoreline(match.timeline[5])
    expect(screen.page.locator("#connection")).to_be_empty()
    allow_in_console(screen.page, "ERR_INTERNET_DISCONNECTED")


def test_an_upcoming_match_kicks_off_and_a_burst_of_events_ends_in_its_replay(screen, site, visit):
    match = open_match()
    screen.open(match)
    assert (screen.text("status"), screen.text("weather")) == ("Next up", "Mist")
    assert screen.colours.count("black") + screen.colours.count("red") == 17
    expect(screen.page.get_by_role("link", name="Check this match")).to_be_hidden()

    kick_off(match, UNHURRIED)
    rooms.announce(match.room_id)
    expect(screen.part("status")).to_have_text("Live")

    playing.skip_to_the_end([match.pk])
    rooms.announce(match.room_id)
    expect(screen.part("status")).to_have_text("Full time")
    assert results(screen) == results(Screen(visit(phone=True)).open(match))
    expect(screen.page.get_by_role("button", name="Replay")).to_be_visible()
    screen.page.get_by_role("link", name="Check this match").click()
    expect(screen.page).to_have_url(f"{site.url}/matches/{match.pk}/check/")


def test_a_hidden_tab_keeps_the_score_without_animation_frames(screen, clock):
    match = match_where(lambda events: events[1]["goal"], UNHURRIED)
    screen.page.add_init_script(
        """Object.defineProperty(document, "hidden", { value: true });
           window.requestAnimationFrame = () => 0;"""
    )
    go_to(clock, match, match.timeline[1], 2000)
    screen.open(match)
    expect(screen.page.locator(".scoreboard-score .has-scored")).to_have_text("1")
