"""Comparing a page that has been left open with a fresh load of it."""

from contextlib import suppress

from playwright.sync_api import expect

from tests.support.processes import wait_for

# The words, the links and the state of each control. Countdowns are read as their deadlines.
# With `afresh`, it reads what the server now sends, which costs far less than a new page.
READING = """async ([selector, afresh]) => {
  const markup = afresh && (await (await fetch(location.href, { cache: "no-store" })).text());
  const page = afresh ? new DOMParser().parseFromString(markup, "text/html") : document;
  return [...page.querySelectorAll(selector)].flatMap((region) => {
    const copy = region.cloneNode(true);
    for (const time of copy.querySelectorAll("time")) time.textContent = time.dateTime;
    for (const unseen of copy.querySelectorAll("script, [hidden]")) unseen.remove();
    const controls = region.querySelectorAll("a, button, input:not([type=hidden]), select");
    return [
      ...copy.textContent.split("\\n").map((line) => line.trim()).filter(Boolean),
      ...[...controls].map((each) =>
        [each.href, each.value, each.checked, each.getAttribute("aria-pressed")].join(" ")),
    ];
  });
}"""


def open_live(beside, address):
    """Another tab in the browser of the page `beside`, whose `errors` its scripts' faults join."""
    page = beside.context.new_page()
    page.on("pageerror", lambda error: beside.errors.append(str(error)))
    page.goto(address)
    expect(page.locator("#connection")).to_have_text("Live")
    return page


def expect_as_fresh(*pages, regions="#league-nav, main"):
    for page in pages:
        _expect_reading(page, regions, page.evaluate(READING, [regions, True]))


def expect_field_as_fresh(page):
    """Much of a Game Field is drawn by its scripts, so this one takes a real load."""
    regions, fresh = "#league-nav, #dugout, [data-panel]", open_live(page, page.url)
    _expect_reading(page, regions, fresh.evaluate(READING, [regions, False]))
    fresh.close()


def _expect_reading(page, regions, fresh):
    assert fresh
    with suppress(TimeoutError):
        wait_for(lambda: page.evaluate(READING, [regions, False]) == fresh, page.url, seconds=20)
    assert page.evaluate(READING, [regions, False]) == fresh, page.url


def fail_once(page, pattern, method="POST", **answer):
    """The page's next such request is lost or, given an `answer`, answered so."""
    failed = []

    def handle(route):
        if failed or route.request.method != method:
            return route.fallback()
        failed.append(route.request)
        return route.fulfill(**answer) if answer else route.abort()

    page.route(pattern, handle)
    return failed
