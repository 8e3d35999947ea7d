from django.urls import reverse
from playwright.sync_api import expect

from ftbl_site.moderation import site_notices
from ftbl_site.moderation.acting import Operator
from tests.support.parties import Gathering


def test_a_reported_line_leaves_the_screen_and_its_author_is_silenced(
    visit, host, owner, member, operator
):
    league = host.lobby(owner, member)
    league.room.chat.create(author=member, text="You donkey")
    page, desk = visit(owner, phone=True), visit(operator)
    page.goto(league.get_absolute_url())
    page.get_by_role("button", name="Report Max's line").tap()
    expect(page.locator("#toasts")).to_contain_text("has your report")

    desk.goto(reverse("operator_reports"))
    desk.get_by_label("Remove it").check()
    desk.get_by_label("Max", exact=True).select_option("Silence for a day")
    desk.get_by_role("button", name="Decide").dblclick()

    expect(desk.get_by_text("Nothing waits")).to_be_visible()
    expect(page.locator("#chat li")).to_have_count(0)
    member.refresh_from_db()
    assert member.is_silenced


def test_a_notice_reaches_a_big_screen_a_phone_and_a_page_with_no_socket(visit, host):
    party = Gathering(host, "Ann")
    screen, phone, plain = visit(party.screen), visit(party.lead, phone=True), visit()
    plain.clock.install()
    screen.goto(reverse("screen", args=[party.league.slug]))
    phone.goto(reverse("party", args=[party.league.slug]))
    plain.goto(reverse("sign_in"))

    site_notices.post(Operator(None), "Upgrading")
    plain.clock.fast_forward(31_000)

    for page in screen, phone, plain:
        expect(page.get_by_text("Upgrading")).to_be_in_viewport()
    phone.get_by_role("button", name="Close").tap()
    expect(phone.get_by_text("Upgrading")).to_be_hidden()
    site_notices.take_down(Operator(None))
    expect(screen.get_by_text("Upgrading")).to_be_hidden()
