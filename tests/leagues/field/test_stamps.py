import re

import pytest
from django.urls import reverse

from leagues.field.stamps import WATCHER, dugout_stamps, page_stamp
from leagues.hosting import joining, owning
from leagues.models import League
from tests.support.leagues import Stage, pyramid


def latest(league):
    return League.objects.select_related("room").get(pk=league.pk)


def test_ready_marks_leave_every_panel_as_it_is(host, owner, member):
    league = host.league(owner, member)
    before = dugout_stamps(latest(league))
    host.order(league, owner, 5)
    host.order(league, member, 1)
    assert dugout_stamps(latest(league)) == before


def test_a_watchers_panel_stands_through_a_round(host):
    league = host.league()
    before = dugout_stamps(latest(league))[WATCHER]
    assert dugout_stamps(latest(host.play_round(league)))[WATCHER] == before


def test_a_watchers_panel_changes_when_a_free_club_is_taken(host, owner, member):
    league = host.league(owner)
    before = dugout_stamps(latest(league))[WATCHER]
    joining.join(league, member)
    assert dugout_stamps(latest(league))[WATCHER] != before


def test_a_mark_changes_other_pages_only_when_it_moves_the_kick_off(host, owner, member):
    league = host.league(owner, member)
    before = page_stamp(latest(league))
    host.order(league, owner, 3)
    assert page_stamp(latest(league)) == before
    host.order(league, member, 3)
    assert page_stamp(latest(league)) != before


@pytest.mark.parametrize("plan", [{"clubs": 3}, {"clubs": pyramid(2, 2), "management": True}])
def test_a_panel_never_changes_under_one_stamp(client, host, owner, member, outsider, plan):
    league = host.league(owner, member, legs=1, **plan)
    client.force_login(member)
    seen = {}

    def look():
        panel = client.get(reverse("league_dugout", args=[league.slug]), {"bar": 1}).text
        panel = re.sub(r"<input[^>]*csrf[^>]*>", "", panel)
        assert seen.setdefault(re.search(r'data-stamp="(\w+)"', panel)[1], panel) == panel

    look()
    joining.join(league, outsider)
    look()
    for club in league.clubs.all():
        joining.rename(club, f"Renamed {club.number}")
        look()
    owning.hand_over(latest(league), member.pk)
    while latest(league).stage != Stage.FINISHED:
        look()
        host.step(league)
    look()
    assert len(seen) > 6
