"""Real matches that tell a wanted story, and ways to read the stage in a browser."""

import itertools

from matches import playing
from matches.engine.play import play
from matches.engine.setups import to_json
from matches.engine.teams import Side
from tests.support.matches import kick_off, open_match
from tests.support.setups import seed, wheel_setup

BALL_DROPS = 3400
CAPTAINS_BALL_DROPS = 5600

SEEK = """(at) => {
  const position = document.querySelector("[data-part=position]");
  position.value = at;
  position.dispatchEvent(new Event("input"));
}"""

# By the browser's own hit test, so it owes nothing to the stage's arithmetic.
UNDER_THE_BALL = """() => {
  document.querySelector(".wheel-rotor").style.pointerEvents = "auto";
  const ball = document.querySelector(".wheel-ball").getBoundingClientRect();
  const face = document
    .elementsFromPoint(ball.x + ball.width / 2, ball.y + ball.height / 2)
    .find((element) => element.matches(".sector-face"));
  return face ? Number(face.parentNode.dataset.sector) : null;
}"""


def match_where(wanted=lambda events: True, setup=None):
    """A match just kicked off, from the first seed whose events are as wanted."""
    setup = setup or wheel_setup()
    seeds = map(seed, itertools.count())
    match = open_match(format=to_json(setup)["format"])
    match.seed = next(each for each in seeds if wanted(play(each, setup))).hex()
    match.save()
    return kick_off(match, setup)


def finished_where(wanted=lambda events: True, setup=None):
    match = match_where(wanted, setup)
    playing.skip_to_the_end([match.pk])
    return match


def scorers(events):
    return [event["goal"]["side"] for event in events if event["goal"]]


def first(match, **fields):
    return next(event for event in match.timeline if fields.items() <= event.items())


def scoreline(event):
    return tuple(event["score"][side] for side in Side)


class Screen:
    """A match page, as its viewer reads and works it."""

    def __init__(self, page):
        self.page = page

    def open(self, match, query=""):
        self.page.goto(f"/matches/{match.pk}/{query}")
        self.page.wait_for_selector(".stage[data-revealed]", state="attached")
        return self

    def open_paused(self, match):
        self.open(match, "?replay")
        self.page.get_by_role("button", name="Pause").dispatch_event("click")
        return self

    def seek(self, milliseconds):
        self.page.evaluate(SEEK, milliseconds)

    def part(self, name):
        return self.page.locator(f"[data-part={name}]")

    def text(self, name):
        return self.part(name).text_content()

    @property
    def score(self):
        return tuple(map(int, self.page.locator(".scoreboard-score b").all_text_contents()))

    @property
    def colours(self):
        return self.page.eval_on_selector_all(".sector", "all => all.map(s => s.dataset.colour)")

    @property
    def commentary(self):
        """Oldest first."""
        return self.page.locator("#commentary li > :last-child").all_text_contents()[::-1]

    def sectors_under_the_ball(self, *moments):
        seek_and_look = f"(all) => all.map((at) => (({SEEK})(at), ({UNDER_THE_BALL})()))"
        return self.page.evaluate(seek_and_look, moments)

    def wait_for_result(self, seq):
        self.page.wait_for_function(
            "(seq) => document.querySelector('.stage').dataset.revealed >= seq", arg=seq
        )
