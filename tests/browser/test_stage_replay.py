import pytest
from playwright.sync_api import expect

from tests.support.accessibility import NARROWEST, faults
from tests.support.setups import pitch_setup, team, wheel_setup
from tests.support.stage import finished_where, first, scoreline, scorers

MARKUP = "<img src=x onerror=alert(1)>"


def position(screen):
    return float(screen.part("position").input_value())


def test_a_finished_match_opens_on_its_result_but_a_replay_link_keeps_it_back(screen):
    match = finished_where(lambda events: len(scorers(events)) > 3)
    assert screen.open(match).score == scoreline(match.timeline[-1])
    assert screen.open(match, "?replay").score == (0, 0)
    assert len(screen.commentary) == 1
    assert screen.text("status") == "Replay"


def test_a_replay_can_start_at_the_captain(screen):
    match = finished_where(lambda events: events[-2]["type"] == "captain_spin")
    screen.open(match, "?replay=captain")
    assert position(screen) >= first(match, colour="yellow")["offset"] > 10_000


def test_a_replay_pauses_hurries_and_starts_again(screen):
    match = finished_where()
    screen.page.clock.install(time=0)
    screen.open_paused(match).page.clock.pause_at(3600)
    screen.seek(1000)
    screen.page.clock.fast_forward(3000)
    assert position(screen) == 1000

    screen.page.get_by_label("Speed").select_option("4")
    screen.page.get_by_role("button", name="Play").click()
    screen.page.clock.fast_forward(3000)
    assert position(screen) == pytest.approx(13_000)
    assert screen.text("left") == "4"

    screen.page.clock.fast_forward(60_000)
    assert screen.text("status") == "Full time"
    screen.page.get_by_role("button", name="Replay").click()
    assert (position(screen), screen.score) == (0, (0, 0))


def test_the_arrow_keys_step_through_the_results_and_back(screen):
    match = finished_where(lambda events: events[1]["goal"] and events[2]["goal"])
    screen.open_paused(match).seek(0)
    scores = []
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft"):
        screen.part("position").press(key)
        scores.append(screen.score)
    assert scores == [scoreline(match.timeline[index]) for index in (1, 2, 1, 0)]
    assert len(screen.commentary) == 1


def test_sound_is_off_until_asked_for(screen):
    screen.page.add_init_script(
        """window.sounds = 0;
           const start = AudioScheduledSourceNode.prototype.start;
           OscillatorNode.prototype.start = function (at) { sounds++; start.call(this, at); };"""
    )
    match = finished_where(lambda events: not events[1]["goal"])
    screen.open_paused(match).part("position").press("ArrowRight")
    assert screen.page.evaluate("sounds") == 0
    screen.page.get_by_role("button", name="Sound", pressed=False).click()
    heard = screen.page.evaluate("sounds")
    screen.seek(first(match, type="full_time")["offset"] - 1)
    screen.part("position").press("ArrowRight")
    assert screen.page.evaluate("sounds") > heard


@pytest.mark.parametrize("setup", [wheel_setup, pitch_setup])
def test_the_page_fits_320_px_passes_axe_and_keeps_markup_as_text(screen, setup):
    match = finished_where(scorers, setup(home=team(MARKUP)))
    match.home["name"] = MARKUP
    match.save(update_fields=["home"])
    screen.page.set_viewport_size(NARROWEST)
    screen.open(match)
    expect(screen.part("homeName")).to_have_text(MARKUP)
    assert screen.page.locator("main img").count() == 0
    assert faults(screen.page) == []
