import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from ftbl_site.moderation import site_notices
from ftbl_site.moderation.models import Action


def asked(client):
    notice = client.get(reverse("site_notice")).json()["site_notice"]
    return notice and notice["text"]


def test_a_notice_is_on_every_kind_of_page_as_text(desk, client, league):
    desk.post(reverse("operator_notice"), {"text": "Back <b>soon</b>", "minutes": 15})
    for path in "/", "/nowhere/", reverse("screen", args=[league.slug]), "/api/v1/docs":
        assert "Back &lt;b&gt;soon&lt;/b&gt;" in client.get(path).text, path


def test_a_notice_ends_when_its_time_is_up(desk, client, clock):
    desk.post(reverse("operator_notice"), {"text": "Soon", "minutes": 15})
    clock.advance(15 * 60 - 1)
    assert asked(client) == "Soon"
    clock.advance(1)
    assert asked(client) is None


def test_posting_and_taking_down_are_logged(desk, client):
    desk.post(reverse("operator_notice"), {"text": "Soon", "minutes": 0})
    desk.post(reverse("operator_notice_down"))
    assert asked(client) is None
    assert [each.kind for each in Action.objects.all()] == ["end_notice", "post_notice"]


def test_a_notice_that_was_closed_stays_away_but_the_next_shows(by, client):
    site_notices.post(by, "First word")
    client.cookies[site_notices.READ_COOKIE] = site_notices.current().pk
    assert "First word" not in client.get(reverse("rules")).text
    site_notices.take_down(by)
    site_notices.post(by, "Second word")
    assert "Second word" in client.get(reverse("rules")).text


def test_the_big_screen_shows_even_one_that_was_closed(by, client, league):
    site_notices.post(by, "First word")
    client.cookies[site_notices.READ_COOKIE] = site_notices.current().pk
    assert "First word" in client.get(reverse("screen", args=[league.slug])).text


def test_a_script_can_post_one_and_take_it_down(db, client):
    call_command("site_notice", "Upgrading", "--minutes", "5")
    assert asked(client) == "Upgrading"
    call_command("site_notice", "--take-down")
    assert asked(client) is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["x" * 161], "at most 160"), ([" "], "can be seen"), (["Hi", "--minutes=0"], "from 1 to")],
)
def test_the_command_names_what_is_wrong(db, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("site_notice", *arguments)
