import pytest
from playwright.sync_api import expect

from leagues.matchday import skipping
from leagues.rules import condition, market
from tests.support.field import allow_in_console
from tests.support.leagues import Host
from tests.support.squads import for_sale


@pytest.fixture
def club(site, clock, make_user):
    manager = make_user()
    league = Host(clock).league(manager, kind="career", management=True, public=False)
    return league.clubs.get(manager=manager)


def open_tab(visit, site, club, tab, **device):
    page = visit(club.manager, **device)
    page.goto(site.url + club.get_absolute_url())
    page.get_by_role("navigation", name="League").get_by_role("link", name=tab).click()
    return page


def test_a_manager_changes_formation_and_players_by_mouse_and_keyboard(site, visit, club):
    page = open_tab(visit, site, club, "Line-up")
    eleven = page.locator(".turf .token")
    page.get_by_role("button", name="5-4-1").click()
    expect(page.get_by_role("heading", name="Your formation")).to_be_visible()
    expect(page.locator(".turf [data-place=defender]")).to_have_count(5)

    odds = page.locator("#odds").inner_text()
    keeper, striker = eleven.first.get_attribute("id"), eleven.last.get_attribute("id")
    eleven.first.drag_to(eleven.last)
    expect(eleven.last).to_have_id(keeper)
    expect(page.locator("#odds")).not_to_have_text(odds, use_inner_text=True)

    eleven.first.focus()
    for key in "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Enter":
        page.keyboard.press(key)
    expect(eleven.last).to_have_id(striker)
    expect(eleven.first).to_be_focused()
    expect(page.locator("#choice-note")).to_have_text("Line-up saved")

    page.reload()
    expect(page.get_by_role("heading", name="Your eleven")).to_be_visible()
    page.get_by_role("button", name="Pick for me").click()
    expect(page.get_by_role("heading", name="The assistant's pick")).to_be_visible()


def test_a_manager_buys_a_player_on_a_phone_and_puts_him_in_the_side(
    site, visit, club, monkeypatch
):
    monkeypatch.setattr(market, "ACTIVITY", 0)
    player = for_sale(club.league, 60_000)
    page = open_tab(visit, site, club, "Market", phone=True)
    page.get_by_label("Player or club").fill(player.name)
    expect(page.locator(".offers > li")).to_have_count(1)
    for fee, answer in ("99000", "must be from £60,000 to £72,000"), ("65000", "bid £65,000"):
        page.get_by_label(f"Fee for {player}").fill(fee)
        page.get_by_role("button", name="Bid", exact=True).tap()
        expect(page.locator("#toasts")).to_contain_text(answer)
    allow_in_console(page, "400")

    skipping.skip(club.league, "round")
    page.get_by_role("link", name="Line-up").tap()
    page.locator(".turf [data-place=midfielder]").first.tap()
    page.locator(f".bench #player-{player.pk}").tap()
    expect(page.locator(f".turf #player-{player.pk}")).to_be_visible()


def test_a_manager_loses_a_player_to_injury(site, visit, club, monkeypatch):
    star = club.players.get(number=9)
    club.players.filter(pk=star.pk).update(skill=5, fitness=20)
    monkeypatch.setattr(
        condition, "injury", lambda player, _: ("a tight calf", 2) if player.id == star.pk else None
    )
    skipping.skip(club.league, "round")

    page = open_tab(visit, site, club, "News")
    expect(page.get_by_text(f"{star} is out for 2 rounds with a tight calf.")).to_be_visible()
    page.get_by_role("link", name="Line-up").click()
    expect(page.locator(f".bench #player-{star.pk}")).to_be_disabled()
    expect(page.locator(".turf .token")).to_have_count(11)


def test_a_manager_has_the_tired_rested_but_pins_his_star(site, visit, club):
    club.players.update(skill=3, fitness=20)
    club.players.filter(number=6).update(skill=5, fitness=16)
    star = club.players.get(number=6)
    page = open_tab(visit, site, club, "Line-up", phone=True)

    page.get_by_role("radio", name="18").tap()
    expect(page.locator(f".bench #player-{star.pk}")).to_contain_text("Rest")
    page.get_by_text("Pin a player").tap()
    page.locator(f"#pin-{star.pk}").tap()
    expect(page.locator(f".turf #player-{star.pk}")).to_contain_text("Pin")
