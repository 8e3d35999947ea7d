"""Phones that press at one moment. `make test-postgres` is the real trial."""

from functools import partial

import pytest

from leagues.matchday import queueing
from leagues.parties import leading
from tests.support.parties import Gathering
from tests.support.races import at_once

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _no_task_runs(monkeypatch):
    monkeypatch.setattr(queueing, "_queue", lambda *task: None)


def test_friends_who_arrive_together_share_no_name_and_no_kit(host):
    party = Gathering(host)
    at_once(*(partial(party.arrive, name, kit=0) for name in ("Sam", "Sam", "Jo", "Kim")))
    clubs = party.league.clubs.exclude(manager=None)
    assert sorted(club.manager_name for club in clubs) == ["Jo", "Kim", "Sam"]
    assert len({club.look.colour_names for club in clubs}) == 3


def test_somebody_who_arrives_at_the_start_has_a_whole_club_or_none(host):
    party = Gathering(host, "Sam", "Jo")
    start = partial(leading.start, party.league, party.lead, "cup", "wheel")
    at_once(start, partial(party.arrive, "Kim"))
    assert party.league.party.goers.count() == 3
    assert not party.league.clubs.filter(players=None).exists()
