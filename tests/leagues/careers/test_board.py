import pytest

from leagues.careers.opinions import opinion
from leagues.club import news, teamsheets
from leagues.hosting import careers, founding, joining
from leagues.matchday import seasons
from leagues.models import Appraisal, JobOffer, League, News, Tenure
from leagues.rules import confidence, lineups
from tests.support.careers import (
    bad_season,
    finish_season,
    good_season,
    rig_season,
    sacked,
    small_career,
)


@pytest.fixture
def career(host, owner):
    return small_career(host, owner)


def outcomes():
    return list(Appraisal.objects.values_list("outcome", flat=True))


def test_a_new_manager_has_a_fresh_start(career, owner):
    board = opinion(owner.clubs.get())
    assert (board.confidence, board.reasons) == (confidence.NEW_MANAGER, [])


def test_confidence_follows_the_table_during_the_season(host, career, owner):
    rig_season(host, career, owner, place=1)
    board = opinion(owner.clubs.get())
    assert board.reasons[0].kind == "ahead"
    assert board.confidence > confidence.NEW_MANAGER


def test_the_worst_first_season_brings_only_a_warning(host, career, owner):
    bad_season(host, career, owner)
    assert (outcomes(), owner.clubs.get().tenure.ending) == (["warned"], "")


def test_a_second_bad_season_brings_the_sack(host, career, owner):
    sacked(host, career, owner)
    assert (outcomes(), owner.clubs.get().tenure.ending) == (["warned", "sacked"], "sacked")


def test_a_good_season_lifts_a_warning(host, career, owner):
    good_season(host, bad_season(host, career, owner), owner)
    assert outcomes() == ["warned", "reprieved"]


def test_the_news_tells_of_the_meeting(host, career, owner):
    bad_season(host, career, owner)
    told = news.feed(owner.clubs.get()).filter(kind=News.Kind.BOARD).reverse()
    assert [item.facts["kind"] for item in told] == ["board_met", "board_warned"]


def test_a_season_starts_from_what_the_board_remembers(host, career, owner):
    seasons.play_again(good_season(host, career, owner))
    host.until(career, League.Stage.ORDERS)
    assert 60 < opinion(owner.clubs.get()).confidence < Appraisal.objects.get().confidence


def test_a_finished_seasons_confidence_no_longer_moves(host, career, owner):
    good_season(host, career, owner)
    owner.clubs.update(cash=-1)
    assert "debt" not in [reason.kind for reason in opinion(owner.clubs.get()).reasons]


def test_a_board_that_has_seen_better_asks_for_more(host, owner):
    league = host.league(owner, clubs=8, legs=1, management=True, public=False)
    good_season(host, league, owner)
    owner.clubs.get().players.update(ability=1, skill=1)
    seasons.play_again(league)
    host.until(league, League.Stage.ORDERS)
    board = opinion(owner.clubs.get())
    assert (board.entry.seeding, board.entry.target, board.expects_more) == (8, 4, True)


def test_fielding_his_worst_side_earns_no_easier_target(host, owner):
    league = host.lobby(owner, management=True)
    founding.start(league)
    club = owner.clubs.get()
    worst = [player.id for player in lineups.pick(club.players.footballers()).players]
    club.players.update(ability=5, skill=5)
    club.players.filter(pk__in=worst[1:8]).update(ability=1, skill=1)
    teamsheets.set_lineup(club, "4-4-2", worst)
    host.until(league, League.Stage.ORDERS)
    assert club.entries.get().seeding == 1


def test_a_career_that_has_not_opted_in_is_neither_warned_nor_offered_jobs(host, owner):
    league = small_career(host, owner, sackings=False)
    good_season(host, sacked(host, league, owner), owner)
    assert (outcomes(), JobOffer.objects.exists()) == (["", "", ""], False)


def test_after_opting_in_a_warning_still_comes_first(host, owner):
    league = bad_season(host, small_career(host, owner, sackings=False), owner)
    careers.allow_sackings(league, owner)
    bad_season(host, league, owner)
    assert outcomes() == ["", "warned"]


def test_a_hosted_leagues_board_loses_confidence_but_never_sacks(host, owner):
    league = host.league(owner, management=True, public=False)
    sacked(host, league, owner)
    assert opinion(owner.clubs.get()).confidence < confidence.WARNING_LINE
    assert (outcomes(), Tenure.objects.get().ending) == (["", ""], "")


def test_a_league_without_management_has_no_boards(host, owner):
    host.play_season(host.league(owner, public=False))
    assert (opinion(owner.clubs.get()), outcomes()) == (None, [])


def test_a_newcomer_is_not_blamed_for_the_matches_before_him(host, owner, member):
    league = host.league(owner, management=True, public=False)
    club = rig_season(host, league, owner, place=-1)
    joining.leave(league, owner)
    joining.join(league, member, club.pk)
    assert opinion(member.clubs.get()).reasons == []
    league.refresh_from_db()
    finish_season(host, league)
    assert Appraisal.objects.get().confidence > 50
