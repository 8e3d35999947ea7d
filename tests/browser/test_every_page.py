"""Finds the pages in the URL configuration, so a new one is checked without being listed."""

from axe_playwright_python.sync_playwright import Axe
from django.urls import get_resolver, reverse

from leagues.hosting import careers, friendlies, joining
from leagues.models import Fixture, Player
from tests.support.field import stop_the_countdown
from tests.support.leagues import Stage, pyramid

LONG_NAME = "Wolverhampton Wanderers Reserves <b>&Co"
OVERHANG = """[...document.querySelectorAll("main :not(.tabs *, .scroll-x *)")]
    .find((each) => each.getBoundingClientRect().right > 321)?.outerHTML.slice(0, 150)"""


def addresses(slug, ids):
    """Every named route whose arguments are known. Those that are not pages drop out later."""
    for name, (((_, arguments), *_), *_) in get_resolver().reverse_dict.items():
        known = {"slug": slug, **ids, **ids.get(name, {})}
        if isinstance(name, str) and set(arguments) <= set(known):
            yield name, reverse(name, kwargs={each: known[each] for each in arguments})


def pages(client, slug, ids):
    found = {}
    for name, address in addresses(slug, ids):
        response = client.get(address)
        if response.status_code == 200 and b'class="masthead"' in response.content:
            found[name] = address
    return found


def faults(page):
    options = {"resultTypes": ["violations"]}
    page.emulate_media(color_scheme="dark")
    violations = Axe().run(page, options=options).response["violations"]
    page.emulate_media(color_scheme="light")
    violations += page.evaluate("axe.run({runOnly: ['color-contrast']}).then(r => r.violations)")
    found = [
        f"{violation['id']}: {violation['nodes'][0]['html'][:150]}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
    width = page.evaluate("document.documentElement.scrollWidth")
    return [*found, f"{width} px wide: {page.evaluate(OVERHANG)}"] if width > 320 else found


def test_no_page_has_a_serious_axe_fault_or_scrolls_sideways_at_320_px(
    site, visit, clock, client, host, owner, member
):
    league = host.league(owner, member, clubs=pyramid(4, 4), management=True, name=LONG_NAME)
    joining.rename(league.clubs.get(manager=owner), LONG_NAME)
    host.play_round(league, 2)
    lobby, elsewhere = host.lobby(owner), host.lobby(member)
    career = host.until(careers.start_career(owner, "pitch", 1, "Bury"), Stage.ORDERS)
    ids = {
        "club_id": league.clubs.get(manager=owner).pk,
        "player_id": Player.objects.filter(club__league=league, club__manager=member).first().pk,
        "match_id": Fixture.objects.settled().first().match_id,
        "user_id": owner.pk,
        "league_invite": {"token": elsewhere.invite_token},
        "friendly": {"token": friendlies.send_challenge(owner).token},
        "career": {"slug": career.slug},
    }
    stop_the_countdown(clock)
    for_strangers = pages(client, "none", {})
    client.force_login(owner)
    for_managers = pages(client, league.slug, ids)
    for_strangers = {name: path for name, path in for_strangers.items() if name not in for_managers}
    for_managers |= {"lobby": lobby.get_absolute_url(), "pitch": career.get_absolute_url()}
    assert {"home", "league", "club_market", "career_office", "friendly", "match_check"} <= set(for_managers)

    found = {}
    for user, paths in ((None, for_strangers), (owner, for_managers)):
        page = visit(user)
        page.set_viewport_size({"width": 320, "height": 640})
        page.emulate_media(reduced_motion="reduce")
        for name, path in paths.items():
            page.goto(site.url + path)
            found[name] = [*faults(page), *page.errors]
            page.errors.clear()
    assert {name: each for name, each in found.items() if each} == {}
