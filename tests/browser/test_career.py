from datetime import timedelta

from playwright.sync_api import expect

from leagues.models import Fixture, League
from tests.support.field import pass_deadline

Stage = League.Stage
A_WHOLE_SEASON = 180_000  # milliseconds, on a slow and busy machine


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def play_the_next_match(page, clock, league):
    """Watch it to half-time and then to the whistle, and return its settled fixture."""
    expect(page.locator("#connection")).to_have_text("Live")
    with page.expect_response("**/order/") as order:
        page.get_by_role("button", name="Ready", pressed=False).click()
    assert order.value.ok
    league = pass_deadline(page, league, clock, Stage.PLAYING)
    fixture = Fixture.objects.in_round(league).of(league.clubs.get(name="Torquay")).get()
    clock.move_to(fixture.match.kicked_off_at + timedelta(seconds=40))
    expect(page.locator("#commentary")).to_contain_text("HT")
    # The last seconds run by themselves, or the round could be settled before they were sent.
    clock.move_to(fixture.match.ends_at - timedelta(seconds=2))
    expect(page.locator("#commentary")).to_contain_text("FT")
    shown = page.locator(".scoreboard-score b").all_text_contents()
    pass_deadline(page, league, clock, Stage.ORDERS)
    fixture.refresh_from_db()
    assert shown == [str(fixture.home_goals), str(fixture.away_goals)]
    return fixture


def test_a_career_is_played_through_a_cup_tie_and_on_into_its_next_season(visit, clock):
    page = visit()
    page.goto("/careers/new/")
    page.get_by_label("Torquay").check()
    page.get_by_role("radio", name="Pitch").check()
    page.get_by_text("Rules and level").click()
    page.get_by_role("radio", name="Standard").check()
    press(page, "Start a career")
    expect(page.get_by_role("heading", name="The board")).to_be_visible()
    league = League.objects.get()

    press(page, "Line-up")
    press(page, "3-5-2")
    expect(page.get_by_role("heading", name="Your formation")).to_be_visible()
    page.goto(league.get_absolute_url())
    fixture = play_the_next_match(page, clock, league)
    side = fixture.side_of(league.clubs.get(name="Torquay"))
    assert fixture.match.setup[side]["formation"] == "3-5-2"

    notice = page.locator(".notice")
    for _ in range(6):  # an injury or a bid may stop it before the cup does
        with page.expect_navigation():
            press(page, "Skip to the next decision")
        expect(notice).to_be_visible(timeout=A_WHOLE_SEASON)
        if "you have drawn" in notice.inner_text():
            break
    expect(page.get_by_text("to go through")).to_be_visible()
    press(page, "Go to the match")
    assert play_the_next_match(page, clock, league).is_cup_tie

    press(page, "Skip to the season's end")
    expect(page.get_by_role("progressbar", name="Season played")).to_be_visible()
    expect(page.get_by_text("Season over")).to_be_visible(timeout=A_WHOLE_SEASON)
    assert Fixture.objects.settled().count() == 2036 + 91 + 9  # the league, cup and play-offs
    press(page, "Begin the next season")
    expect(page.get_by_text("Season 2 ·")).to_be_visible()
