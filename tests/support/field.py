"""Driving the Game Field in a browser."""

from playwright.sync_api import expect

from leagues.models import League
from tests.support.processes import wait_for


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

    def has_come():
        latest = League.objects.get(pk=league.pk)
        if latest.stage == stage:
            return latest
        if latest.due_at and latest.due_at > clock.now():
            clock.move_to(latest.due_at)
        page.wait_for_timeout(50)  # unlike a sleep, this lets the page's handlers run
        return None

    return wait_for(has_come, f"the league to come to {stage}", pause=0)


def wait_in(page, condition, what):
    """Unlike a sleep, this lets the page's handlers run."""
    return wait_for(lambda: page.wait_for_timeout(20) or condition(), what, pause=0)


def allow_in_console(page, cause):
    """The console may complain of this one thing, which the test brought about."""
    page.errors[:] = [error for error in page.errors if cause not in error]
