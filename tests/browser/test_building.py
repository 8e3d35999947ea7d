import pytest
from playwright.sync_api import expect

from tests.support.accessibility import faults
from tests.support.building import intake, midfielder, robots_offer


@pytest.fixture
def club(site, host, owner):
    host.league(owner, kind="career", management=True, public=False)
    return owner.clubs.get()


def test_a_manager_builds_his_club_on_a_phone(visit, club):
    boy, star = intake(club)[0], midfielder(club)
    robots_offer(star)
    page = visit(club.manager, phone=True)
    page.goto(f"{club.league.get_absolute_url()}build/")
    page.get_by_role("button", name=f"Sign {boy}").click()
    expect(page.locator("#graduates")).to_contain_text(boy.name)
    page.get_by_role("radio", name="Attack").check()
    page.get_by_role("button", name="Build level 1 for £150,000").dblclick()
    expect(page.locator("#facilities")).to_contain_text("Level 2 costs £400,000: £50k to go")
    assert faults(page) == []

    page.get_by_role("link", name="Loan").click()
    page.get_by_label("Borrow or repay").select_option("100000")
    page.get_by_role("button", name="Agree").click()
    expect(page.locator("#bank")).to_contain_text("pays £300 a match")

    page.goto(star.get_absolute_url())
    page.get_by_role("button", name="Accept").click()
    expect(page.get_by_text("Accepted: he goes")).to_be_visible()
    club.refresh_from_db()
    assert (club.training, club.treatment_room, club.cash) == ("attack", 1, 450_000)
