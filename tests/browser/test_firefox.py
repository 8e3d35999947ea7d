from playwright.sync_api import expect

from leagues.models import Fixture, League
from tests.support.field import order, pass_deadline, stop_the_countdown
from tests.support.leagues import Stage


def test_a_newcomer_plays_a_match_in_firefox(visit_in_firefox, clock):
    page = visit_in_firefox(phone=True)
    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    expect(page.get_by_role("button", name="Ready")).to_be_visible()
    stop_the_countdown(clock)
    order(page, 4)
    expect(page.get_by_role("button", name="Ready", pressed=True)).to_be_visible()

    league = pass_deadline(page, League.objects.get(), clock, Stage.PLAYING)
    club = league.clubs.get(manager__isnull=False)
    fixture = Fixture.objects.in_round(league).of(club).get()
    assert fixture.match.setup["home_order" if fixture.home == club else "away_order"] == 4
    expect(page.locator(".stage")).to_have_attribute("data-status", "live")
    expect(page.locator(".stage .wheel")).to_be_visible()

    pass_deadline(page, league, clock, Stage.ORDERS)
    fixture.refresh_from_db()
    expect(page.locator(f"a.fixture[href*='/{fixture.match_id}/'] .fixture-score")).to_have_text(
        f"{fixture.home_goals}\N{EN DASH}{fixture.away_goals}"
    )
