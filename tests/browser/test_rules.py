import re

from playwright.sync_api import expect


def test_the_rules_page_works_out_a_wheel_plays_the_captain_and_prices_an_upset(visit):
    page = visit()
    page.goto("/rules/")
    for label, value in {"Home rating": "24", "Away rating": "88", "Weather": "12"}.items():
        page.get_by_role("slider", name=label).fill(value)

    expect(page.locator('[data-part="split"]')).to_contain_text("12 black and 24 red")
    expect(page.locator('.sector[data-colour="black"]')).to_have_count(5)
    odds = page.request.get("/api/v1/wheel?home=24&away=88&passive=12").json()["odds"]
    expect(page.locator('[data-part="away"]')).to_have_text(f"{odds['away']:.1%}")

    page.get_by_role("button", name="Show the Captain").click()
    expect(page.locator('.sector[data-colour="black"]')).to_have_count(12)
    expect(page.locator('[data-part="result"]')).to_have_text(re.compile("(Home|Away) goal"))

    expect(page.locator('[data-part="chance"]')).to_have_text("27.3%")
    page.get_by_role("slider", name="Level").fill("3")
    expect(page.locator('[data-part="chance"]')).to_have_text("9.1%")
