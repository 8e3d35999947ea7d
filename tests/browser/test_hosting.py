from playwright.sync_api import expect

from leagues.models import Club, Friendly, League
from tests.support.real_results import real_file


def own_clubs(page, site):
    page.goto(f"{site.url}/leagues/new/")
    page.locator("summary", has_text="your own list").click()
    page.get_by_role("radio", name="Your own").check()
    return page.locator("#preview")


def create(page):
    page.get_by_role("button", name="Create league").click()
    expect(page.get_by_role("button", name="Start the season")).to_be_visible()


def test_a_new_league_asks_only_for_a_name_a_pace_and_a_format(site, visit):
    page = visit()
    page.goto(f"{site.url}/leagues/new/")
    asked = page.locator("#new-league input:visible").evaluate_all("all => all.map(x => x.name)")
    assert set(asked) == {"name", "pace", "format"}
    create(page)
    assert League.objects.get().rules == "touchline"


def test_a_league_is_made_from_a_pasted_list(site, visit):
    page = visit()
    preview = own_clubs(page, site)
    page.get_by_label("Paste a list").fill("York\nBury\nyork")
    expect(preview).to_contain_text("line 3")
    names = ["Atlético & Nott'm", "<img src=x onerror=alert(1)>", "=1+1"]
    page.get_by_label("Paste a list").fill("\n".join(names))
    expect(preview.locator(".entrants li")).to_have_text(names)
    assert not League.objects.exists()
    create(page)
    assert [club.name for club in Club.objects.all()] == names

    page.go_back()
    expect(page.get_by_label("Paste a list")).to_be_visible()
    expect(page.get_by_label("Paste a list")).to_have_value("\n".join(names))
    expect(preview.locator(".entrants li")).to_have_text(names)


def test_files_are_corrected_put_in_order_and_made_into_a_league(site, visit, tmp_path):
    files = {tmp_path / "1.txt": "York\nBurry", tmp_path / "2.txt": "Hull\nLuton"}
    for file, clubs in files.items():
        file.write_text(clubs)
    page = visit()
    clubs = own_clubs(page, site).locator(".entrants li")
    page.get_by_label("Or choose files").set_input_files(list(files))
    expect(clubs).to_have_count(4)

    (tmp_path / "1.txt").write_text("York\nBury")
    page.get_by_role("button", name="Create league").click()
    expect(page.locator("#toasts")).to_contain_text("1.txt has changed")
    expect(clubs).to_have_count(0)

    page.get_by_label("Or choose files").set_input_files(list(files))
    page.get_by_role("button", name="Move up 2.txt").click()
    expect(clubs).to_have_text(["Hull", "Luton", "York", "Bury"])
    create(page)
    divisions = dict(Club.objects.values_list("name", "division"))
    assert divisions == {"Hull": 1, "Luton": 1, "York": 2, "Bury": 2}


def test_a_league_is_made_from_four_files_of_real_results(site, visit):
    files = [real_file(f"england-2002-03/eng.{tier}.csv") for tier in "3142"]
    page = visit()
    preview = own_clubs(page, site)
    page.get_by_label("Or choose files").set_input_files(files)
    expect(preview.locator(".entrants li")).to_have_count(92)
    create(page)
    assert Club.objects.first().name == "Manchester United FC"
    assert Club.objects.last().name == "Shrewsbury Town FC"


def test_two_guests_play_a_friendly_from_a_link_and_a_rematch(site, visit, clock):
    challenger, friend = visit(), visit(phone=True)
    challenger.goto(f"{site.url}/friendlies/")
    with challenger.expect_response("**/word/"):
        challenger.get_by_role("button", name="Get a challenge link").click()
    friend.goto(challenger.get_by_label("Challenge link").input_value())
    friend.get_by_role("button", name="Accept and kick off").click()
    friend.wait_for_selector("#friendly")
    clock.advance(4)
    expect(challenger.locator("#friendly-panel")).to_contain_text("Live")
    clock.advance(120)
    friend.get_by_role("button", name="Rematch").click()

    first = Friendly.objects.get(number=1).match
    assert len({first.setup["home_word"], first.setup["away_word"], ""}) == 3
    for page in (challenger, friend):
        for side, goals in first.timeline[-1]["score"].items():
            expect(page.locator(f"[data-part={side}Score]")).to_have_text(str(goals))

    challenger.get_by_role("button", name="Accept the rematch").click()
    expect(friend.locator("#friendly-panel")).to_contain_text("You are at home")
