"""What the site looks like from outside: on a home screen, and in a chat app's preview."""

from playwright.sync_api import expect

from leagues.hosting import friendlies
from leagues.models import Fixture

PREVIEW = """() => Object.fromEntries([...document.querySelectorAll("meta[property^='og:']")]
    .map((meta) => [meta.getAttribute("property"), meta.content]))"""


def test_the_site_can_be_installed_on_a_home_screen(site, browser, launch_options, tmp_path):
    # The usual contexts are incognito, where Chromium installs nothing.
    with browser.browser_type.launch_persistent_context(tmp_path, **launch_options) as context:
        page = context.new_page()
        page.goto(site.url)
        chromium = context.new_cdp_session(page)
        assert chromium.send("Page.getAppManifest")["errors"] == []
        assert chromium.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_each_shared_link_has_a_title_a_description_and_an_icon_of_its_own(visit, host, owner):
    league = host.play_round(host.league(owner))
    private = host.lobby(owner, name="Old Friends", public=False)
    match = Fixture.objects.settled().first().match
    titles = {
        "/": "FTBL",
        league.get_absolute_url(): league.name,
        f"/invites/{private.invite_token}/": private.name,
        f"/matches/{match.pk}/": f"{match.home['name']} v {match.away['name']}",
        friendlies.send_challenge(owner).get_absolute_url(): owner.name,
    }
    page, descriptions = visit(java_script_enabled=False), set()
    for path, title in titles.items():
        page.goto(path)
        preview = page.evaluate(PREVIEW)
        assert title in preview["og:title"]
        descriptions.add(preview["og:description"].strip())
        for image in preview["og:image"], page.get_attribute("link[rel=icon]", "href"):
            assert page.request.get(image).headers["content-type"].startswith("image/")
        assert preview["og:image"].startswith("http")
    assert len(descriptions - {""}) == len(titles)


def test_the_share_button_copies_a_finished_matchs_link(visit, host, owner, site):
    host.play_round(host.league(owner))
    path = f"/matches/{Fixture.objects.settled().first().match_id}/"
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{path}?replay")
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#toasts")).to_have_text("Link copied.")
    assert page.evaluate("navigator.clipboard.readText()") == site.url + path
