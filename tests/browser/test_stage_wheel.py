from playwright.sync_api import expect

from matches.engine.play import play
from matches.engine.weather import WEATHERS, weather_name
from tests.support.setups import seed, wheel_setup
from tests.support.stage import (
    BALL_DROPS,
    CAPTAINS_BALL_DROPS,
    finished_where,
    first,
    scoreline,
)


def sectors_drawn(events):
    return {event["sector"] for event in events if event["type"] == "spin"}


def matches_that_land_on_every_sector():
    setup = wheel_setup(home_order=5, away_order=5)
    timelines = [play(seed(number), setup) for number in range(100)]
    missing = set(range(36))
    while missing:
        best = max(timelines, key=lambda events: len(sectors_drawn(events) & missing))
        missing -= sectors_drawn(best)
        yield finished_where(best.__eq__, setup)


def test_the_ball_drops_and_rests_in_each_of_the_36_drawn_sectors_at_320_and_1920_px(screen):
    landed = set()
    for match in matches_that_land_on_every_sector():
        spins = [event for event in match.timeline if event["type"] == "spin"]
        drawn = [spin["sector"] for spin in spins]
        screen.open_paused(match)
        for width in (1920, 320):
            screen.page.set_viewport_size({"width": width, "height": 700})
            for time in (BALL_DROPS, spins[0]["duration"] - 1):
                assert screen.sectors_under_the_ball(*(s["offset"] + time for s in spins)) == drawn
        landed.update(drawn)
    assert landed == set(range(36))


def test_the_wheel_shows_the_drawn_numbers_colours_goalkeepers_and_cards(screen):
    match = finished_where()
    kick_off = match.timeline[0]
    screen.open(match)
    numbers = screen.page.locator(".sector-number").all_text_contents()
    assert numbers == [str(sector["number"] or "C") for sector in kick_off["sectors"]]
    assert screen.colours == [sector["colour"] for sector in kick_off["sectors"]]
    assert screen.page.locator(".sector.is-goalkeeper").count() == 6
    assert screen.part("cards").locator("b").all_text_contents() == [*map(str, kick_off["cards"])]


def test_score_commentary_odds_and_counter_change_only_when_the_ball_drops(screen):
    match = finished_where(lambda events: events[1]["goal"])
    spin = match.timeline[1]

    def told():
        return screen.score, screen.commentary, screen.text("odds"), screen.text("left")

    screen.open_paused(match).seek(0)
    at_kick_off = told()
    screen.seek(spin["offset"] + BALL_DROPS - 1)
    assert told() == at_kick_off
    expect(screen.part("celebration")).to_be_hidden()
    screen.seek(spin["offset"] + BALL_DROPS)
    assert all(now != before for now, before in zip(told(), at_kick_off, strict=True))
    assert screen.score == scoreline(spin)
    expect(screen.part("celebration")).to_contain_text(spin["goal"]["name"])


def test_the_captain_sweeps_the_wheel_names_the_split_spins_again_and_sweeps_back(screen):
    match = finished_where(lambda events: events[2]["type"] == "captain_spin")
    kick_off, _, extra = match.timeline[:3]
    usual = [sector["colour"] for sector in kick_off["sectors"]]
    hub = screen.page.locator(".wheel-hub")

    screen.open_paused(match).seek(extra["offset"] - 1)
    expect(hub).to_contain_text("The Captain")
    assert screen.colours == usual
    screen.seek(extra["offset"] + 550)
    assert screen.colours == extra["colours"][:18] + usual[18:]
    screen.seek(extra["offset"] + CAPTAINS_BALL_DROPS - 1)
    assert (screen.colours, screen.score) == (extra["colours"], (0, 0))
    expect(hub).to_contain_text("8 v 28")
    assert screen.sectors_under_the_ball(extra["offset"] + CAPTAINS_BALL_DROPS) == [extra["sector"]]
    assert screen.score == scoreline(extra)
    screen.seek(extra["offset"] + extra["duration"])
    assert screen.colours == usual
    assert screen.text("left") == "5"


def test_a_captain_with_an_owner_scores_at_once(screen):
    setup = wheel_setup(home_rating=600, away_rating=210, passive=20)
    match = finished_where(lambda events: events[1]["colour"] == "yellow", setup)
    screen.open_paused(match).seek(match.timeline[1]["offset"] + BALL_DROPS)
    assert screen.score == (1, 0)
    assert "Captain is the favourite's" in screen.text("hint")


def test_a_side_without_a_plain_sector_is_told_that_it_needs_the_captain(screen):
    match = finished_where(setup=wheel_setup(home_rating=10, away_rating=920, passive=30))
    screen.open_paused(match).seek(2000)
    assert screen.text("hint").startswith("No black sector")


def test_a_level_cup_tie_goes_to_sudden_death(screen):
    match = finished_where(lambda events: events[-2]["sudden_death"], wheel_setup(knockout=True))
    screen.open_paused(match).seek(first(match, sudden_death=True)["offset"] + 1000)
    expect(screen.page.locator(".wheel-hub")).to_contain_text("Sudden death")
    assert screen.score[0] == screen.score[1]


def test_each_weather_has_its_own_picture_and_shows_on_the_field(screen):
    screen.open(finished_where())
    drawn = screen.page.evaluate(
        """async (weathers) => {
          const { showWeather } = await import("/static/js/stage/weather.js");
          return weathers.map(([passive, name]) => {
            const [weather, sky] = [document.createElement("p"), document.createElement("div")];
            showWeather({ weather, sky }, { passive, weather: name });
            return [weather.firstChild.innerHTML, [...sky.children].map((e) => e.className).join()];
          });
        }""",
        [(passive, weather_name(passive)) for passive in WEATHERS],
    )
    pictures, effects = zip(*drawn, strict=True)
    assert len(set(pictures)) == len(set(effects)) == 13
    assert screen.text("weather") == weather_name(18)


def test_with_reduced_motion_nothing_spins_and_the_ball_appears_in_its_sector(screen):
    match = finished_where()
    spin = match.timeline[1]
    screen.page.emulate_media(reduced_motion="reduce")
    screen.open_paused(match)
    turns = set()
    for moment in (0, 1000, 3000):
        screen.seek(spin["offset"] + moment)
        turns.add(screen.page.locator(".wheel-rotor").evaluate("rotor => rotor.style.transform"))
    assert len(turns) == 1
    expect(screen.page.locator(".wheel-ball")).to_be_hidden()
    assert screen.sectors_under_the_ball(spin["offset"] + BALL_DROPS) == [spin["sector"]]
