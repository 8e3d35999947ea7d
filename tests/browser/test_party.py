"""A whole party, over plain HTTP and by a name that browsers do not trust, as on a home network."""

import re

from playwright.sync_api import expect

from leagues.models import Fixture, League
from matches import rooms
from tests.support.field import pass_deadline
from tests.support.leagues import Stage
from tests.support.matches import close_calls, open_calls

TELEVISION = {"width": 1920, "height": 1080}
FRIENDS = ("Sam", "Priya", "Alex", "Wilhelmina W", "Jo", "Tomás", "Kim", "Lee")
WAY_IN = re.compile(r"(\S+/join)\s.*?([A-Z]{3})\s*([A-Z]{3})", re.DOTALL)


def button(page, name):
    return page.get_by_role("button", name=name)


def type_code(phone, tv, where):
    """The address and the code are read off the television."""
    address, *code = WAY_IN.search(tv.inner_text(where)).groups()
    phone.goto(f"http://{address}")
    phone.get_by_label("letters on the big screen").fill(" ".join(code).lower())
    button(phone, "Join").tap()
    expect(phone.get_by_label("Your name")).to_be_visible()
    return phone


def come_in(phone, name, kit=None):
    phone.get_by_label("Your name").fill(name)
    if kit is not None:
        phone.get_by_role("radio").nth(kit).tap()
    button(phone, re.compile("m in$")).tap()
    expect(phone.locator("#seat")).to_contain_text(name)
    return phone


def gather(visit, tv):
    """The first types the code. The rest open what the QR code holds."""
    first = type_code(visit(phone=True), tv, ".party-way-in")
    link = first.url
    phones = [come_in(first, FRIENDS[0], 0)]
    for kit, name in enumerate(FRIENDS[1:], 1):
        phone = visit(phone=True)
        phone.goto(link)
        phones.append(come_in(phone, name, kit))
    return phones


def test_a_screen_and_eight_phones_go_from_nothing_to_the_podium(site, visit, clock):
    clock.stop_at(clock.now())
    tv = visit(viewport=TELEVISION)
    tv.goto(site.url.replace("127.0.0.1", "laptop.test"))
    assert not tv.evaluate("isSecureContext")
    button(tv, "Throw a party").click()
    expect(tv.get_by_alt_text("QR code")).to_be_visible()
    lead, priya, *_, lee = phones = gather(visit, tv)
    expect(tv.locator(".party-arrivals li")).to_have_text(list(FRIENDS))

    lead.get_by_role("radio", name=re.compile("^Cup")).tap()
    button(lead, "Start with 8").tap()
    button(priya, "Ready").tap()
    expect(priya.locator("#ready")).to_have_attribute("aria-pressed", "true")

    # The quarter-finals. Priya's call outlasts a reload, and Lee's battery goes flat.
    league = pass_deadline(tv, League.objects.get(), clock, Stage.PLAYING)
    match = Fixture.objects.in_round(league).of(league.clubs.get(manager_name="Priya")).get().match
    open_calls(match, clock, 1)
    rooms.announce(league.room_id)
    for phone in phones:
        expect(button(phone, re.compile("^Counter"))).to_be_in_viewport(ratio=1)
    lee.close()
    button(priya, re.compile("^Press")).tap()
    expect(priya.locator("[data-part=prompt]")).to_have_text("Press is in")
    priya.reload()
    expect(button(priya, re.compile("^Press"))).to_have_attribute("aria-pressed", "true")
    close_calls(match, clock)
    rooms.announce(league.room_id)
    expect(priya.locator("[data-part=prompt]")).to_have_text("You called Press")

    # Max comes in time for the semi-finals, and predicts one.
    league = pass_deadline(tv, league, clock, Stage.ORDERS)
    expect(priya.locator(".controller-result")).to_contain_text(re.compile("You (beat|lost to)"))
    late = come_in(type_code(visit(phone=True), tv, "#tv-corner"), "Max")
    prediction = late.locator(".prediction").first
    prediction.get_by_role("radio", name="2").first.tap()
    expect(prediction).to_have_attribute("data-state", "saved")

    league = pass_deadline(tv, league, clock, Stage.FINISHED)
    champion = league.season.entries.get(place=1).club.manager_name
    expect(tv.get_by_label("Podium")).to_be_visible()
    expect(tv.get_by_label("Podium")).to_contain_text(champion)
    expect(late.locator("#predictors")).to_contain_text("Max")
    expect(priya.get_by_text("The podium is on the big screen")).to_be_visible()
    expect(button(lead, "Play again with 9")).to_be_visible()
    assert Fixture.objects.settled().of(league.clubs.get(manager_name="Lee")).count() >= 2
