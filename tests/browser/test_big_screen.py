"""The big screen, and what watchers send to it."""

from django.templatetags.static import static
from django.urls import reverse
from playwright.sync_api import expect

from leagues.models import Fixture, Prediction
from tests.support.field import open_field, pass_deadline, stop_the_countdown
from tests.support.leagues import Stage

TELEVISION = {"width": 1920, "height": 1080}


def open_screen(visit, site, league):
    """At a name that is no secure context, as on a home network."""
    page = visit(viewport=TELEVISION)
    page.goto(site.url.replace("127.0.0.1", "laptop.test") + reverse("screen", args=[league.slug]))
    expect(page.locator("#connection")).to_have_text("Live")
    return page


def test_a_stranger_predicts_and_reacts_while_the_screen_goes_on_to_the_podium(
    site, visit, clock, host, owner
):
    league = host.league(owner, clubs=2, legs=1)
    stop_the_countdown(clock)
    screen, fan = open_screen(visit, site, league), open_field(visit(phone=True), site, league)
    expect(screen.locator(".tv-interval")).to_contain_text("Olive")
    expect(screen.locator("video")).to_have_js_property("paused", False)
    fetched = []
    screen.on("request", lambda request: request.resource_type == "fetch" and fetched.append(1))

    fan.get_by_role("button", name="Predict").click()
    fan.locator(".goals").first.get_by_label("2").click()
    expect(fan.locator(".prediction")).to_have_attribute("data-state", "saved")
    expect(fan.locator(".coupon")).to_contain_text("You predict as")
    guess = Prediction.objects.get()
    assert (guess.home_goals, guess.away_goals) == (2, 0)

    fan.get_by_role("button", name="Wow").press("Enter")
    expect(screen.locator(".reaction-sky p")).to_have_count(1)
    expect(screen.locator(".reaction-sky p")).to_have_count(0)

    pass_deadline(screen, league, clock, Stage.PLAYING)
    expect(screen.locator(".stage")).to_be_visible()
    expect(screen.locator("[data-pool]")).to_contain_text(guess.predictor.name)
    expect(fan.locator(".prediction")).to_have_count(0)

    pass_deadline(screen, league, clock, Stage.FINISHED)
    expect(screen.locator(".tv-steps")).to_be_visible()
    result = Fixture.objects.get()
    ended = f"Ended {result.home_goals}\N{EN DASH}{result.away_goals}"
    expect(fan.locator(".predicted")).to_contain_text(ended)
    assert fetched == []


def spin(at, score=(0, 0), **details):
    """Its ball drops 3.4 seconds after `at`."""
    event = {"type": "spin", "at": f"2030-01-01T00:00:{at:02}Z", "duration": 5000, "goal": None}
    odds = {"home": 0.4, "draw": 0.2, "away": 0.4}
    return event | {"odds": odds, "score": {"home": score[0], "away": score[1]}} | details


def match(*events, manager="Ann"):
    opening = spin(0, type="kick_off")
    return {"home": {"manager": manager}, "away": {}, "events": [opening, *events]}


LEVEL, ROUT = match(spin(30)), match(spin(25, (3, 0)), spin(30, (3, 0)))
CAPTAIN = match(spin(25, (3, 0)), spin(30, (3, 0), colour="yellow"))
GOAL = match(spin(30, (1, 0), goal={"side": "home"}))
OVER = match(spin(30, type="full_time"))
# The matches, of which the first is on the stage; since which second; the second; and the choice.
CUTS = {
    "to the closer match": ([ROUT, LEVEL], 0, 34, 1),
    "to the cup final, however one-sided": ([LEVEL, ROUT | {"isCupFinal": True}], 0, 34, 1),
    "not while a ball is in the air": ([ROUT, LEVEL], 0, 32, 0),
    "not soon after the last cut": ([ROUT, LEVEL], 25, 34, 0),
    "not to a match that is only as close": ([LEVEL, LEVEL], 0, 34, 0),
    "not from people to robots": ([ROUT, match(spin(30), manager="")], 0, 34, 0),
    "not for an equaliser that has yet to drop": (
        [match(spin(20, (1, 0))), match(spin(20, (1, 0)), spin(30, (1, 1)))],
        0,
        32,
        0,
    ),
    "to a Captain, however soon": ([LEVEL, CAPTAIN], 33, 34, 1),
    "not before the ball has dropped on him": ([LEVEL, CAPTAIN], 0, 33, 0),
    "not away from a Captain": ([CAPTAIN, LEVEL], 0, 39, 0),
    "not during a celebration": ([GOAL, CAPTAIN], 0, 34, 0),
    "not at the whistle": ([OVER, ROUT], 0, 32, 0),
    "once the result has been seen": ([OVER, ROUT], 29, 35, 1),
}
CHOOSE = """async ([address, cuts]) => {
  const { choose } = await import(address);
  const at = (second) => Date.parse("2030-01-01T00:00:00Z") + 1000 * second;
  return cuts.map(([matches, since, now]) => {
    matches = matches.map((match) => ({ ...match }));
    return matches.indexOf(choose(matches, matches[0], at(since), at(now)));
  });
}"""


def test_when_the_screen_cuts(site, visit):
    page = visit()
    page.goto(reverse("sign_in"))
    chosen = page.evaluate(CHOOSE, [static("js/screen/director.js"), [*map(list, CUTS.values())]])
    assert dict(zip(CUTS, chosen, strict=True)) == {name: cut[-1] for name, cut in CUTS.items()}
