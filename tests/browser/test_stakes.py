"""A career's stakes, on a pyramid just large enough for play-offs."""

from playwright.sync_api import expect

from leagues.models import Round
from tests.support.careers import rig_season, small_career
from tests.support.field import allow_in_console


def button(page, name):
    return page.get_by_role("button", name=name).first


def test_a_skip_is_sent_again_after_a_lost_connection_and_plays_one_round(visit, host, owner):
    league = small_career(host, owner)
    page = visit(owner, phone=True)
    page.goto(f"/leagues/{league.slug}/office/")
    page.context.set_offline(True)
    button(page, "Skip to the result").dblclick()
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Next: Round 2")).to_be_visible()
    assert Round.objects.exclude(kicked_off_at=None).count() == 1
    allow_in_console(page, "ERR_INTERNET_DISCONNECTED")


def test_five_seasons_bring_a_sacking_a_new_job_and_a_play_off(visit, host, owner):
    league = small_career(host, owner, sizes=(8, 8), legs=1, play_offs=True)
    office, page = f"/leagues/{league.slug}/office/", visit(owner)

    def play_out_the_season(skill):
        owner.clubs.get().players.update(ability=skill, skill=skill)
        button(page, "Skip to the season's end").click()
        expect(page.get_by_text("Target missed" if skill == 1 else "Target met")).to_be_visible()

    def begin_season(number):
        button(page, "the next season").click()
        expect(page.get_by_text(f"Season {number} ·")).to_be_visible()

    page.goto(office)
    play_out_the_season(skill=1)
    expect(page.get_by_text("The board has warned you.")).to_be_visible()
    begin_season(2)
    owner.clubs.get().entries.update(target=1)
    play_out_the_season(skill=1)
    expect(page.get_by_role("heading", name="Sacked")).to_be_visible()

    old, phone = owner.clubs.get(), visit(owner, phone=True)
    phone.goto(office)
    button(phone, "Take the job").dblclick()
    expect(page.get_by_text("Season 3 ·")).to_be_visible()
    phone.goto("about:blank")
    new = owner.clubs.get()
    expect(page.get_by_role("heading", level=1)).to_have_text(new.name)

    rig_season(host, league, owner, place=3)
    new.entries.update(target=5)
    button(page, "Skip to the result").click()
    expect(page.get_by_text("Next: Play-off semi-finals")).to_be_visible()
    play_out_the_season(skill=5)
    for number in 4, 5:
        begin_season(number)
        new.entries.filter(place=None).update(target=6)
        play_out_the_season(skill=5)

    page.get_by_role("link", name="Career", exact=True).click()
    expect(page.locator(".spell h2")).to_have_text([new.name, old.name])
    expect(page.locator(".spell tbody th")).to_have_text(list("54321"))
