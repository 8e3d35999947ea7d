from playwright.sync_api import expect

from tests.support.setups import pitch_setup, team
from tests.support.stage import finished_where, first, scoreline, scorers


def go_into(screen, event, share):
    screen.seek(event["offset"] + share * event["duration"])


def ball_is_in_a_goal(screen):
    """0 for the left-hand goal, 1 for the right-hand one, and -1 for neither."""
    return screen.page.evaluate(
        """() => {
          const ball = document.querySelector(".pitch-ball").getBoundingClientRect();
          const [x, y] = [ball.x + ball.width / 2, ball.y + ball.height / 2];
          return [...document.querySelectorAll(".pitch-goal")]
            .map((goal) => goal.getBoundingClientRect())
            .findIndex((net) => net.left < x && x < net.right && net.top < y && y < net.bottom);
        }"""
    )


def line_sizes(screen, side):
    """How many players stand level with each other, from the left of the pitch."""
    lefts = screen.page.eval_on_selector_all(
        f".pitch-player[data-side={side}] .pitch-shirt",
        "all => all.map((shirt) => Math.round(shirt.getBoundingClientRect().x))",
    )
    return [lefts.count(left) for left in sorted(set(lefts))]


def test_both_sides_line_up_in_their_formations_with_their_names(screen):
    setup = pitch_setup(away=team("Bury", formation="3-5-2"))
    screen.page.set_viewport_size({"width": 1000, "height": 700})
    screen.open_paused(finished_where(setup=setup)).seek(1000)
    assert line_sizes(screen, "home") == [1, 4, 4, 2]
    assert line_sizes(screen, "away") == [2, 5, 3, 1]
    assert screen.page.locator(".pitch-name:visible").count() == 22


def test_the_score_changes_only_with_the_ball_in_the_right_net(screen):
    match = finished_where(lambda events: len(set(scorers(events))) == 2, pitch_setup())
    screen.open_paused(match)
    for goal in (event for event in match.timeline if event["goal"]):
        go_into(screen, goal, 0.47)
        assert (ball_is_in_a_goal(screen), sum(screen.score)) == (-1, sum(scoreline(goal)) - 1)
        go_into(screen, goal, 0.53)
        assert ball_is_in_a_goal(screen) == ["away", "home"].index(goal["side"])
        assert screen.score == scoreline(goal)
        assert screen.page.locator(".pitch-clock").text_content() == f"{goal['minute']}\N{PRIME}"


def test_tackles_misses_half_time_and_statistics_are_shown(screen):
    def tackles(events):
        stopped = (event for event in events if event.get("outcome") == "lost")
        return [event for event in stopped if event["steps"][0]["tackle"]]

    match = finished_where(tackles, pitch_setup())
    call = screen.page.locator(".pitch-call")
    screen.open_paused(match)
    go_into(screen, tackles(match.timeline)[0], 0.7)
    expect(call).to_have_text("Tackle!")
    go_into(screen, first(match, outcome="missed"), 0.8)
    assert call.text_content() in ("Saved!", "Wide", "Post!")
    assert ball_is_in_a_goal(screen) == -1
    go_into(screen, first(match, type="half_time"), 0.5)
    expect(screen.page.locator(".pitch-board")).to_have_text("Half-time")

    go_into(screen, match.timeline[-1], 0)
    shots = [each["side"] for each in match.timeline if each.get("outcome") in ("missed", "goal")]
    assert f"{shots.count('home')}Shots{shots.count('away')}" in screen.text("statistics")


def test_a_shoot_out_is_shown_kick_by_kick(screen):
    match = finished_where(lambda events: "penalties" in events[-1], pitch_setup(knockout=True))
    screen.open_paused(match)
    for kick in (event for event in match.timeline if event["type"] == "penalty"):
        go_into(screen, kick, 0.7)
        assert (ball_is_in_a_goal(screen) >= 0) == kick["scored"]
        assert "Pens {home}\N{EN DASH}{away}".format(**kick["penalties"]) in screen.text("tally")
    go_into(screen, match.timeline[-1], 0)
    assert match.setup[match.timeline[-1]["winner"]]["name"] in screen.text("caption")


def test_clubs_wear_their_kits_and_the_away_side_changes_for_a_clash(screen):
    match = finished_where(setup=pitch_setup())
    red, green, white, navy = "#cc0000", "#007a33", "#ffffff", "#002266"
    for away, worn in [
        ([white, navy], "rgb(255, 255, 255)"),
        ([green, "#ffeeee"], "rgb(255, 238, 238)"),  # not everyone can tell red from green
        ([red, green], "rgb(255, 255, 255)"),
    ]:
        match.home["colours"], match.away["colours"] = [red, white], away
        match.save(update_fields=["home", "away"])
        shirts = screen.open(match).page.locator(".pitch-shirt")
        fills = shirts.evaluate_all("all => all.map((shirt) => getComputedStyle(shirt).fill)")
        assert sorted(fills) == ["rgb(204, 0, 0)"] * 11 + [worn] * 11
