"""Calls on the stage. Each has a minute, and the server's clock waits wherever a test puts it."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from matches import calling, reveal, rooms
from matches.engine.teams import Position
from tests.support.accessibility import faults
from tests.support.field import allow_in_console
from tests.support.matches import close_calls, open_calls, play_out, touchline_match
from tests.support.setups import pitch_setup, wheel_setup
from tests.support.stage import Screen, first, scoreline

UNHURRIED = {"call_ms": 60_000}
BENCH = [(12, "Sam Nash", Position.DEFENDER, 58), (13, "Ben Oduya", Position.MIDFIELDER, 62)]
SECTORS = "(all) => all.map((sector) => Number(sector.dataset.sector))"


def move_to(clock, match, milliseconds=0, **event):
    match.refresh_from_db()
    moment = reveal.scheduled_at(match, first(match, **event))
    clock.stop_at(moment + timedelta(milliseconds=milliseconds))
    rooms.announce(match.room_id)


def button(screen, call):
    return screen.page.locator(f".call[data-call={call}]")


def test_a_call_by_key_is_kept_played_announced_and_bars_the_rival(visit, clock, owner, member):
    match = touchline_match(owner, member, **UNHURRIED)
    move_to(clock, match, type="kick_off")
    screen = Screen(visit(owner)).open(match)
    expect(screen.part("prompt")).to_have_text("Get ready to call")
    move_to(clock, match, type="calls_open")
    expect(screen.part("announcer")).to_contain_text("Your call, spell 1. P to Press")

    second_tab = Screen(screen.page.context.new_page()).open(match)
    expect(second_tab.part("prompt")).to_have_text("Your call")
    screen.page.keyboard.press("c")
    expect(screen.part("callNews")).to_have_text("Counter is in")
    expect(second_tab.part("prompt")).to_have_text("Counter is in")
    second_tab.page.close()
    screen.open(match)
    screen.page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    screen.page.keyboard.type("keep")  # as in a chat, where it is no call
    expect(button(screen, "counter")).to_have_attribute("aria-pressed", "true")

    calling.decide(match, member, 1, {"call": "press"})
    close_calls(match, clock)
    move_to(clock, match, type="calls")
    expect(screen.part("announcer")).to_contain_text("You win the call: Counter beats Press.")
    expect(screen.part("showdown")).to_contain_text("You read them!")
    scoring = first(match, type="calls")["scoring"]["home"]
    expect(screen.page.locator(".sector.is-own")).to_have_count(len(scoring))
    assert screen.page.eval_on_selector_all(".sector.is-own", SECTORS) == scoring
    expect(screen.page.locator(".sector[data-colour=red]:not([data-state=shut])")).to_have_count(0)

    move_to(clock, match, type="calls_open", spell=2)
    expect(screen.part("announcer")).to_have_text("Your call, spell 2. They cannot Press.")
    expect(button(screen, "keep")).to_contain_text("Can\N{RIGHT SINGLE QUOTATION MARK}t lose")
    expect(screen.part("rivalCalls").locator(".is-barred")).to_have_text("Press")


def test_a_barred_call_is_not_sent_and_a_slow_one_says_too_late(visit, clock, owner, member):
    match = touchline_match(owner, member, **UNHURRIED)
    open_calls(match, clock, 1)
    calling.decide(match, owner, 1, {"call": "keep"})
    calling.decide(match, member, 1, {"call": "press"})
    open_calls(match, clock, 2)
    screen, held = Screen(visit(owner, phone=True)).open(match), []
    screen.page.route("**/calls/2/", lambda route: held.append(route))
    expect(button(screen, "keep")).to_contain_text("Barred")
    assert faults(screen.page) == []
    button(screen, "keep").tap(force=True)
    expect(screen.part("prompt")).to_have_text("Keep ball lost, so it sits this one out")

    button(screen, "press").tap()
    expect(screen.part("prompt")).to_have_text("Sending Press…")
    close_calls(match, clock)
    move_to(clock, match, type="calls", spell=2)
    expect(screen.part("prompt")).to_contain_text("Too late. Your assistant called")
    assert [route.request.post_data for route in held] == ["call=press"]
    with screen.page.expect_response("**/calls/2/") as answer:
        held[0].continue_()
    assert answer.value.status == 409
    allow_in_console(screen.page, "409")


def test_a_replay_drops_each_ball_in_its_sector_and_ends_on_the_review(screen, clock, owner):
    match = touchline_match(owner)
    play_out(match, clock)
    spins = [event for event in match.timeline if event["type"] == "spin"]
    drops = [spin["offset"] + 0.6 * spin["duration"] for spin in spins]
    screen.open_paused(match)
    assert screen.sectors_under_the_ball(*drops) == [spin["sector"] for spin in spins]
    goal = next(spin for spin in spins if spin["goal"])
    screen.seek(drops[spins.index(goal)] - 1)
    assert screen.score != scoreline(goal)
    expect(screen.part("review")).to_be_hidden()
    expect(screen.part("pad")).to_be_hidden()

    screen.seek(10**6)
    side = match.timeline[-1]["winner"] or "home"
    review = reveal.document(match)["review"][side]
    figures = screen.part("reviewChart").locator("b").all_text_contents()
    *parts, total = (float(each.replace("\N{MINUS SIGN}", "-")) for each in figures)
    expected = [review[part] / 1000 for part in ("expected", "calls", "ball")]
    assert parts == pytest.approx(expected, abs=0.011)
    assert sum(parts) == pytest.approx(total)
    assert faults(screen.page) == []
    expect(screen.page.locator(".commentary-when").first).to_have_text("FT")
    expect(screen.part("reviewStory")).to_contain_text(f"spell {review['turning_point']}.")


def test_a_substitution_and_a_formation_take_the_pitch_next_spell(visit, clock, owner):
    match = touchline_match(owner, setup=pitch_setup(), benches=(BENCH, BENCH), **UNHURRIED)
    open_calls(match, clock, 2)
    screen = Screen(visit(owner, phone=True)).open(match)
    for name in ("Changes", "7 7", "13 Oduya", "3-5-2"):
        screen.page.get_by_role("button", name=name).tap()
    expect(screen.part("changesStatus")).to_contain_text("Saved, from 15")
    screen.page.get_by_role("button", name="Done").tap()

    close_calls(match, clock)
    move_to(clock, match, type="calls", spell=2)
    expect(screen.part("announcer")).to_contain_text("Torquay: now 3-5-2, Oduya on for 7.")
    home = screen.page.locator(".pitch-player[data-side=home]")
    shirts = home.locator(".pitch-number").all_text_contents()
    assert sorted(map(int, shirts)) == [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 13]
    expect(home.and_(screen.page.locator("[data-position=midfielder]"))).to_have_count(5)


def test_one_tap_makes_the_assistants_substitutions_now(visit, clock, owner):
    match = touchline_match(owner, setup=pitch_setup(), benches=(BENCH, BENCH), **UNHURRIED)
    open_calls(match, clock, 3)
    screen = Screen(visit(owner, phone=True)).open(match)
    screen.page.get_by_role("button", name="Changes").tap()
    expect(screen.part("changesBody")).to_contain_text("Fresh legs: +10%, or +20% if you wait.")
    screen.page.get_by_role("button", name="Bring on your assistant").tap()
    expect(screen.part("changesStatus")).to_contain_text("Saved, from 30")

    match.refresh_from_db()
    planned = [[each["off"], each["on"]] for each in match.setup["substitutions"]["home"]]
    assert match.decisions_of("home") == {"3": {"substitutions": planned}}


def test_sudden_death_promises_no_more_calls(visit, clock, owner):
    ties = (touchline_match(owner, setup=wheel_setup(knockout=True)) for _ in range(50))
    match = next(each for each in ties if each.timeline[-2]["sudden_death"])
    open_calls(match, clock, 6)
    close_calls(match, clock)
    move_to(clock, match, sudden_death=True)
    expect(Screen(visit(owner)).open(match).part("prompt")).to_contain_text("No more calls")
