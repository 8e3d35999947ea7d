from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.merging import merge
from ftbl_site.accounts.models import User
from ftbl_site.moderation import reporting, tasks
from ftbl_site.moderation.models import Action, Report
from tests.support.sessions import client_of

QUEUE = "/operator/reports/"


def test_a_report_reaches_the_queue_as_text(report, desk, line, owner):
    report(owner, "chat", line, note="<i>Rude</i>")
    page = desk.get(QUEUE).text
    assert "You &lt;b&gt;donkey&lt;/b&gt;" in page
    assert "&lt;i&gt;Rude&lt;/i&gt;" in page


def test_a_visitor_reports_without_becoming_a_guest(report, line):
    people = User.objects.count()
    report(None, "chat", line)
    assert (Report.objects.get().reporter, User.objects.count()) == (None, people)


def test_reports_of_one_thing_are_one_case(report, line, owner, outsider):
    for each in owner, outsider, None:
        report(each, "chat", line)
    assert [reporting.Case(each).count for each in reporting.queue()] == [3]


def test_reporting_twice_counts_once_and_keeps_the_note(report, line, owner):
    report(owner, "chat", line, note="Rude")
    report(owner, "chat", line)
    assert Report.objects.get().note == "Rude"


def test_a_line_that_is_deleted_is_still_in_its_report(report, desk, line, owner):
    report(owner, "chat", line)
    line.delete()
    page = desk.get(QUEUE).text
    assert "donkey" in page
    assert "It has since been deleted." in page


def test_the_queue_shows_what_was_said_around_a_line(report, desk, league, owner):
    lines = [league.room.chat.create(author=owner, text=f"Line {n}") for n in range(7)]
    report(None, "chat", lines[3])
    page = desk.get(QUEUE).text
    assert [n for n in range(7) if f"Line {n}" in page] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("kind", ["chat", "club", "league"])
def test_an_outsider_can_neither_report_nor_read_a_private_league(
    report, host, owner, outsider, kind
):
    league = host.lobby(owner, public=False)
    line = league.room.chat.create(author=owner, text="Secret")
    subject = {"chat": line, "club": league.clubs.first(), "league": league}[kind]
    assert client_of(outsider).get(reverse("report", args=[kind, subject.pk])).status_code == 404
    assert report(outsider, kind, subject).status_code == 404
    assert not Report.objects.exists()


def test_an_unknown_kind_is_not_found(report, owner):
    assert report(owner, "referee", owner).status_code == 404


def test_a_note_that_is_too_long_comes_back_to_be_cut(report, owner, member):
    answer = report(owner, "person", member, note="x" * 301)
    assert "at most 300 characters" in answer.text
    assert "x" * 301 in answer.text
    assert not Report.objects.exists()


def test_reports_are_limited(report, owner, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"reports": "2/hour"}
    assert [report(None, "person", owner).status_code for _ in range(3)] == [302, 302, 429]


def test_a_leagues_page_offers_each_of_its_names(client, league, member):
    page = client.get(reverse("league_report", args=[league.slug])).text
    for kind, subject in ("league", league), ("person", member), ("club", league.clubs.last()):
        assert reverse("report", args=[kind, subject.pk]) in page


def test_every_page_tells_the_operator_how_many_cases_wait(report, desk, line, owner):
    report(owner, "chat", line)
    report(None, "chat", line)
    assert 'Operator <span class="badge bad">1<' in desk.get(reverse("rules")).text


def test_staff_read_reports_only_with_the_permission(make_user):
    helper = make_user("Hal", is_staff=True)
    assert client_of(helper).get(QUEUE).status_code == 404
    helper.user_permissions.add(Permission.objects.get(codename="moderate"))
    assert client_of(helper).get(QUEUE).status_code == 200


def test_a_guest_who_signs_in_brings_the_reports_of_him(report, member):
    guest = new_guest()
    report(None, "person", guest)
    merge(guest, member)
    assert Report.objects.get().accused == member


def test_a_guest_may_sign_in_to_an_account_that_made_the_same_report(report, line, owner):
    guest = new_guest()
    report(guest, "chat", line)
    report(owner, "chat", line)
    merge(guest, owner)
    assert owner.reports_made.count() == 1


def test_decided_reports_and_then_the_log_are_forgotten(report, decide, clock, line, member):
    report(None, "person", member)
    report(None, "chat", line)
    decide(words="keep")
    kept = []
    for days in 89, 2, 275:
        clock.advance(timedelta(days=days))
        tasks.forget_old_reports()
        kept.append((Report.objects.count(), Action.objects.count()))
    assert kept == [(2, 1), (1, 1), (1, 0)]
