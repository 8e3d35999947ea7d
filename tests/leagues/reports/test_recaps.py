import pytest

from leagues.matchday import skipping
from leagues.models import Fixture, League, News
from leagues.reports.recaps import recap
from leagues.reports.standings import division_table, standing_of
from leagues.rules import condition


@pytest.fixture
def career(host, owner):
    return host.league(owner, clubs=6, kind=League.Kind.CAREER, management=True, public=False)


def skip(host, league, rounds):
    skipping.skip(league, League.Skip.SEASON)
    host.play_round(league, rounds)
    skipping.skip(league, "")


def place(league, club):
    return standing_of(club, division_table(league.season, 1)).line.place


def test_a_recap_covers_the_latest_skip_alone(host, owner, career):
    skip(host, career, 2)
    before = owner.clubs.get()
    was = place(career, before)
    skip(host, career, 3)

    club = owner.clubs.get()
    story = recap(club)
    played = Fixture.objects.settled().of(club).order_by("round__number")
    assert [outcome.fixture for outcome in story.outcomes] == list(played[2:])
    assert (story.place_before, story.place) == (was, place(career, club))
    assert story.cash == club.cash - before.cash


def test_a_recap_tells_of_every_injury(host, owner, career, monkeypatch):
    monkeypatch.setattr(condition, "INJURY_RISK", 0.2)
    skip(host, career, 4)
    injuries = set(News.objects.filter(kind=News.Kind.INJURY))
    assert injuries
    assert injuries <= set(recap(owner.clubs.get()).news)


def test_a_watched_round_ends_the_recap(host, owner, career):
    skip(host, career, 2)
    skipping.watch_round(career)
    host.play_round(career)
    assert recap(owner.clubs.get()) is None
