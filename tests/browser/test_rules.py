import re

import pytest
from playwright.sync_api import expect

from tests.support.field import allow_in_console


def test_the_rules_page_works_out_a_wheel_plays_the_captain_and_prices_an_upset(visit):
    page = visit()
    page.goto("/rules/")
    for label, value in {"Home rating": "24", "Away rating": "88", "Weather": "12"}.items():
        page.get_by_role("slider", name=label).fill(value)

    expect(page.locator('[data-part="split"]')).to_contain_text("12 black and 24 red")
    expect(page.locator('#wheel .sector[data-colour="black"]')).to_have_count(5)
    odds = page.request.get("/api/v1/wheel?home=24&away=88&passive=12").json()["odds"]
    expect(page.locator('[data-part="away"]')).to_have_text(f"{odds['away']:.1%}")

    page.get_by_role("button", name="Show the Captain").click()
    expect(page.locator('#wheel .sector[data-colour="black"]')).to_have_count(12)
    expect(page.locator('[data-part="result"]')).to_have_text(re.compile("(Home|Away) goal"))

    expect(page.locator('[data-part="chance"]')).to_have_text("27.3%")
    page.get_by_role("slider", name="Level").fill("3")
    expect(page.locator('[data-part="chance"]')).to_have_text("9.1%")


def test_the_calculator_takes_typed_numbers_and_says_what_is_wrong(visit):
    page = visit()
    page.goto("/rules/")
    weather, alert = page.get_by_role("spinbutton", name="Weather"), page.get_by_role("alert")
    page.get_by_role("slider", name="Weather").fill("12")
    expect(weather).to_have_value("12")
    weather.fill("13")
    expect(alert).to_have_text("Weather must be an even number from 6 to 30.")

    page.route("**/api/v1/wheel?*", lambda route: route.abort())
    weather.fill("8")
    page.get_by_role("spinbutton", name="Home rating").fill("250.5")
    expect(page.get_by_role("slider", name="Weather")).to_have_value("8")
    expect(alert).to_have_text("The server cannot be reached. Trying again…")

    page.unroute("**/api/v1/wheel?*")
    odds = page.request.get("/api/v1/wheel?home=250.5&away=40&passive=8").json()["odds"]
    expect(page.locator('[data-part="home"]')).to_have_text(f"{odds['home']:.1%}")
    expect(alert).to_have_count(0)
    allow_in_console(page, "ERR_FAILED")


def test_the_calls_can_be_tried_on_a_wheel_whose_table_is_the_engine_s(visit):
    page = visit()
    page.add_init_script("Math.random = () => 0")  # so the rival follows his habit, and presses
    page.goto("/rules/")
    query = "home=50&away=50&passive=18&rules=touchline"
    pairs = page.request.get(f"/api/v1/wheel?{query}").json()["calls"]
    assert len(pairs) == 9
    for each in pairs:
        cell = page.locator(f"[data-calls='{each['home']} {each['away']}']").text_content()
        # The engine's chances count the Captain too, who is one sector between the two sides.
        sectors = [int(count) for count in cell.split(" v ")]
        assert sectors == [
            pytest.approx(chance - 0.5, abs=0.5) for chance in each["chances"].values()
        ]

    page.get_by_role("button", name="Counter beats Press").click()
    expect(page.locator("#touchline .sector.is-own")).to_have_count(15)
    expect(page.locator("[data-part=practiceResult]")).to_contain_text("Counter beats Press.")
    expect(page.locator("[data-part=prompt]")).to_contain_text("t Press now")
