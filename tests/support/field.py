"""Driving the Game Field in a browser."""

from playwright.sync_api import expect

from leagues.models import League


def open_field(page, site, league):
    page.goto(site.url + league.get_absolute_url())
    expect(page.locator("#connection")).to_have_text("Live")
    return page


def order(page, mini_times):
    expect(page.locator(".stage")).to_have_attribute("data-status", "upcoming")
    page.locator(f"label[for=order-{mini_times}]").click()
    page.get_by_role("button", name="Ready", pressed=False).click()


def stop_the_countdown(clock):
    """Put every deadline an hour off, so that a slow machine is not overtaken by the game."""
    clock.advance(-3600)


def pass_deadline(page, league, clock, stage):
    """Move the clock past the league's deadlines until the real worker brings it to `stage`."""
    for _ in range(200):
        league = League.objects.get(pk=league.pk)
        if league.stage == stage:
            return league
        if league.due_at and league.due_at > clock.now():
            clock.move_to(league.due_at)
        page.wait_for_timeout(50)
    raise AssertionError(f"the league stayed at {league.stage}, and never came to {stage}")


def allow_in_console(page, cause):
    """The console may complain of this one thing, which the test brought about."""
    page.errors[:] = [error for error in page.errors if cause not in error]
