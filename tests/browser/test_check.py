import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ftbl_site.accounts.models import User
from matches import calling, playing, reveal
from matches.engine.play import play
from matches.engine.sectors import count_sectors
from matches.engine.setups import to_json
from matches.engine.verify import weather_names
from matches.engine.weather import WEATHERS
from matches.models import Match
from tests.matches.engine.test_play import pinned_matches
from tests.support.documents import (
    alterations,
    altered,
    released_documents,
    touchline_alterations,
    touchline_documents,
    verifies,
)
from tests.support.matches import (
    kick_off,
    live_match,
    open_calls,
    open_match,
    play_out,
    touchline_match,
)
from tests.support.setups import pitch_setup, ragged_setup, seed, wheel_setup
from tests.support.touchline import ragged_match

WORD = """async ([id, commitment]) =>
    (await import("/static/js/check/keepsake.js")).wordFor(id, commitment)"""

VERDICTS = """async (given) => {
    const { check } = await import("/static/js/check/findings.js");
    const [documents, weathers] = JSON.parse(given);
    return documents.map((match) => check(match, undefined, weathers).verdict).join();
}"""


def passes_in_the_browser(page, documents):
    verdicts = page.evaluate(VERDICTS, json.dumps([documents, weather_names()]))
    return [verdict == "pass" for verdict in verdicts.split(",")]


def published(setup, number, now):
    home, away = ({"name": team.name} for team in (setup.home, setup.away))
    match = Match(format=setup.format, home=home, away=away, seed=seed(number).hex())
    match.passive = getattr(setup, "passive", None)
    playing.work_out(match, setup)
    match.kicked_off_at = match.ends_at = now
    return reveal.document(match)


def open_check(page, match):
    page.goto(f"/matches/{match.pk}/check/")
    return page.locator(".verdict")


def word_for(page, match):
    open_check(page, match)
    return page.evaluate(WORD, [match.pk, page.locator(".envelope code").inner_text()])


def test_the_javascript_engine_agrees_with_the_python_one(visit, clock):
    played = pinned_matches()
    for number in range(300):
        setup = ragged_setup(number)
        stored = {"engine": 1, "seed": seed(number).hex(), "setup": to_json(setup)}
        played.append(stored | {"events": play(seed(number), setup)})
    page = visit()
    page.goto("/rules/")

    recomputed = page.evaluate(
        """async (played) => {
            const { recompute } = await import("/static/js/check/engines.js");
            return JSON.stringify(JSON.parse(played).map(recompute));
        }""",
        json.dumps(played),
    )
    assert json.loads(recomputed) == [each["events"] for each in played]

    wheels = [(h, a, p) for h in range(1, 93) for a in range(21, 93, 7) for p in WEATHERS]
    counted = page.evaluate(
        """async (wheels) => {
            const { countSectors } = await import("/static/js/check/wheel.js");
            return JSON.stringify(JSON.parse(wheels).map((wheel) => countSectors(...wheel)));
        }""",
        json.dumps(wheels),
    )
    assert json.loads(counted) == [count_sectors(*each)._asdict() for each in wheels]

    documents = [published(ragged_setup(number), number, clock.now()) for number in range(80)]
    documents += [ragged_match(number).document() for number in range(20)]
    assert passes_in_the_browser(page, documents) == [True] * 100


def test_the_browser_and_verify_agree_on_every_altered_document(visit):
    page = visit()
    page.goto("/rules/")
    standard = [(each, alterations(each)) for each in released_documents()]
    touchline = [(each, touchline_alterations(each)) for each in touchline_documents()]
    for document, changes in standard + touchline:
        documents = [altered(document, change) for change in changes]
        verdicts = zip(changes, documents, passes_in_the_browser(page, documents), strict=True)
        assert [change for change, each, passed in verdicts if passed != verifies(each)] == []


def test_an_order_other_than_the_one_acknowledged_is_caught(visit, clock):
    page, match = visit(), open_match()
    kick_off(match, wheel_setup(home_order=4, away_order=2, away_word=word_for(page, match)))
    clock.advance(600)
    keep = "async ([id, n]) => (await import('/static/js/check/keepsake.js')).keepOrder(id, n)"

    page.evaluate(keep, [match.pk, 2])
    expect(open_check(page, match)).to_have_text("This match checks out")
    expect(page.locator(".findings")).to_contain_text("Your order was played")
    page.evaluate(keep, [match.pk, 4])
    expect(open_check(page, match)).to_have_text("This match does not check out")
    expect(page.locator('.findings [data-state="fail"]')).to_contain_text("the match used 2")


def test_a_call_other_than_the_one_acknowledged_is_caught(visit, clock):
    page, user = visit(), User.objects.create_user("Ann")
    match = touchline_match(home=user, setup=pitch_setup())
    open_calls(match, clock, 1)
    said = {"call": "press", "formation": "4-3-3"}
    calling.decide(match, user, 1, said)
    play_out(match, clock)
    keep = "async (it) => (await import('/static/js/check/keepsake.js')).keepDecision(...it)"
    ours = [match.pk, reveal.summary(match)["commitment"], "home", 1]

    open_check(page, match)
    page.evaluate(keep, [*ours, said])
    expect(open_check(page, match)).to_have_text("This match checks out")
    expect(page.locator(".findings")).to_contain_text("Your calls were played")
    page.evaluate(keep, [*ours, {"call": "counter"}])
    expect(open_check(page, match)).to_have_text("This match does not check out")
    expect(page.locator('.findings [data-state="fail"]')).to_contain_text("the match has Press")


@pytest.mark.parametrize("setup", [wheel_setup(), pitch_setup()], ids=["wheel", "pitch"])
def test_a_manager_recomputes_a_match_with_his_word_and_without_web_crypto(visit, clock, setup):
    page, match = visit(), open_match(format=to_json(setup)["format"])
    page.add_init_script("delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID")
    kick_off(match, replace(setup, away_word=word_for(page, match)))
    page.reload()
    assert match.seed not in page.content()

    clock.advance(600)
    expect(open_check(page, match)).to_have_text("This match checks out")
    expect(page.locator('.findings [data-state="pass"]')).to_have_count(7)
    expect(page.get_by_role("cell", name="Same")).to_have_count(len(match.timeline))


def test_a_changed_event_is_caught(visit, clock):
    match = live_match()
    match.timeline[2]["sector"] = (match.timeline[2]["sector"] + 1) % 36
    match.save()
    clock.advance(600)
    page = visit()

    expect(open_check(page, match)).to_have_text("This match does not check out")
    expect(page.locator('.findings [data-state="fail"]')).to_contain_text("Event 3 differs")


def test_a_seed_swapped_after_orders_opened_and_a_dropped_word_are_caught(visit, clock):
    page, match = visit(), open_match()
    word_for(page, match)
    match.seed = seed(99).hex()
    match.save()
    kick_off(match)
    clock.advance(600)

    expect(open_check(page, match)).to_have_text("This match does not check out")
    expect(page.locator('.findings [data-state="fail"]')).to_contain_text("commitment has changed")
    expect(page.locator('.findings [data-state="doubt"]')).to_contain_text("word is not in")
