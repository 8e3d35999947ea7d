"""Jobs, from the offer to the move, and all that must still hold after one."""

import pytest
from django.db import transaction
from django.db.models import Sum

from ftbl_site.accounts.guests import new_guest
from leagues import actors
from leagues.careers import offers
from leagues.careers.histories import History
from leagues.careers.opinions import opinion
from leagues.club import teamsheets
from leagues.hosting import careers, merging, owning, tidying
from leagues.matchday import seasons
from leagues.models import Appraisal, JobOffer, League, LedgerLine, Tenure
from leagues.rules import confidence, jobs
from tests.support.careers import bad_season, good_season, sacked, small_career

Stage = League.Stage


@pytest.fixture
def out_of_work(host, owner):
    return sacked(host, small_career(host, owner), owner)


@pytest.fixture
def wanted(host, owner):
    """He has won the title with the weakest of squads."""
    league = small_career(host, owner)
    owner.clubs.get().players.update(ability=1, skill=1)
    owner.clubs.get().entries.update(seeding=4)
    good_season(host, league, owner)
    assert offers.open_to(owner.clubs.get())
    return league


def take_the_first(league, user):
    club = offers.open_to(user.clubs.get()).first().club
    careers.take_job(league, user, club.pk)
    league.refresh_from_db()
    return club


def test_a_sacked_manager_can_do_nothing_more_for_his_club(out_of_work, owner):
    with pytest.raises(actors.NotYours, match="have sacked you"):
        teamsheets.set_lineup(owner.clubs.get(), "4-4-2", None)


def test_the_next_season_waits_for_a_sacked_manager_to_choose(out_of_work):
    with pytest.raises(seasons.NotYet):
        seasons.play_again(out_of_work)


def test_a_new_job_begins_the_next_season_with_a_fresh_board(host, out_of_work, owner):
    old, new = owner.clubs.get(), take_the_first(out_of_work, owner)
    host.until(out_of_work, Stage.ORDERS)
    board = opinion(owner.clubs.get())
    assert (owner.clubs.get(), out_of_work.season.number) == (new, 3)
    assert (board.confidence, board.under_warning) == (confidence.NEW_MANAGER, False)
    assert old.tenures.get().ending == Tenure.Ending.SACKED


def test_nobody_is_sacked_in_his_first_season_at_a_new_club(host, out_of_work, owner):
    take_the_first(out_of_work, owner)
    bad_season(host, out_of_work, owner)
    assert Appraisal.objects.last().outcome == Appraisal.Outcome.WARNED


def test_there_is_a_way_on_even_when_every_club_has_sacked_him(host, owner):
    league = host.league(owner, clubs=2, kind=League.Kind.CAREER, management=True)
    careers.allow_sackings(league, owner)
    other = league.clubs.get(manager=None)
    other.tenures.create(manager=owner, ending="sacked", ended_at=league.created_at)
    club = owner.clubs.get()
    appraisal = Appraisal.objects.create(
        tenure=club.tenure, entry=club.entries.get(), confidence=0, reasons=[], outcome="sacked"
    )
    assert [offer.club for offer in offers.make(club, appraisal)] == [other]


def test_a_second_tap_on_a_job_changes_nothing(wanted, owner):
    careers.take_job(wanted, owner, take_the_first(wanted, owner).pk)
    assert owner.tenures.count() == 2


def test_a_second_tab_cannot_take_another_job(wanted, owner):
    taken = take_the_first(wanted, owner)
    with pytest.raises(careers.NoSuchJob):
        careers.take_job(wanted, owner, JobOffer.objects.exclude(club=taken).first().club_id)


def test_a_club_that_made_no_offer_cannot_be_taken(wanted, owner):
    with pytest.raises(careers.NoSuchJob):
        careers.take_job(wanted, owner, wanted.clubs.get(manager=None, job_offers=None).pk)


def test_a_request_in_flight_for_his_old_club_is_refused(wanted, owner):
    stale = owner.clubs.get()
    take_the_first(wanted, owner)
    with pytest.raises(actors.NotYours, match="no longer manage"):
        teamsheets.set_lineup(stale, "4-4-2", None)


def test_success_brings_a_move_to_a_greater_club(wanted, owner):
    old = owner.clubs.get()
    assert take_the_first(wanted, owner).job_offers.get().seeding < 4
    assert old.tenures.get().ending == Tenure.Ending.MOVED


def test_offers_lapse_if_he_stays(wanted, owner):
    offered = JobOffer.objects.first().club_id
    seasons.play_again(wanted, by=owner.clubs.get())
    with pytest.raises(careers.NoSuchJob):
        careers.take_job(wanted, owner, offered)


def test_a_move_takes_no_money_and_no_player_with_it(wanted, owner):
    def holdings():
        cash = list(wanted.clubs.values_list("pk", "cash"))
        players = list(wanted.players.order_by("pk").values_list("pk", "club"))
        return cash, players, LedgerLine.objects.aggregate(Sum("amount"))

    before = holdings()
    take_the_first(wanted, owner)
    assert holdings() == before


def test_he_cannot_leave_his_best_players_for_sale_behind_him(wanted, owner):
    old = owner.clubs.get()
    old.players.update(asking_price=50_000)
    take_the_first(wanted, owner)
    assert not old.players.listed().exists()


def test_his_standing_instructions_follow_him(wanted, owner):
    Tenure.objects.update(rest_below=17)
    take_the_first(wanted, owner)
    assert owner.clubs.get().tenure.rest_below == 17


def test_the_careers_name_follows_him(wanted, owner):
    club = take_the_first(wanted, owner)
    assert wanted.name == f"{club.name} career"


def test_his_history_and_reputation_go_with_him(wanted, owner):
    old, new = owner.clubs.get(), take_the_first(wanted, owner)
    history = History(owner.clubs.get())
    assert [(each.tenure.club, len(each.years)) for each in history.spells] == [(new, 0), (old, 1)]
    assert history.reputation > jobs.UNKNOWN


def test_a_sacked_guest_who_signs_in_keeps_his_history_and_his_offers(host, owner):
    guest = new_guest()
    league = sacked(host, small_career(host, guest), guest)
    take_the_first(league, guest)
    sacked(host, league, guest)
    with transaction.atomic():
        merging.bring_along(guest, owner)
    guest.delete()
    take_the_first(league, owner)
    assert [len(each.years) for each in History(owner.clubs.get()).spells] == [0, 2, 2]


def test_a_career_that_waits_for_a_sacked_manager_is_not_tidied_away(clock, out_of_work):
    clock.advance(2 * tidying.IDLE_KEPT.total_seconds())
    tidying.remove_abandoned_leagues()
    assert League.objects.exists()


def test_a_sacked_manager_can_delete_his_career(out_of_work, owner):
    owning.delete(out_of_work, owner)
    assert not Appraisal.objects.exists()
