from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import Count, Q

from ftbl_site.prepared import prepared
from leagues import simulation
from leagues.models import Club, Fixture, League


def fixtures_of(club, number):
    either = Q(home=club) | Q(away=club)
    fixtures = Fixture.objects.filter(either, round__number__lte=number).order_by("pk")
    return fixtures.select_related("round", "match")


@pytest.fixture
def clubs(host, owner):
    return list(host.league(owner).clubs.values_list("pk", flat=True))


def test_each_run_gives_the_rows_of_its_own_values(clubs):
    query = prepared(fixtures_of)

    for values in [(club, number) for club in clubs for number in (0, 1, 3)]:
        assert query(*values) == list(fixtures_of(*values))
    assert len(query(clubs[0], 3)) == 3


def test_related_rows_come_whole_in_one_query(clubs, django_assert_num_queries):
    expected = fixtures_of(clubs[0], 1).get().match
    with django_assert_num_queries(1):
        match = prepared(fixtures_of).first(clubs[0], 1).match

    assert (match.home, match.room_id) == (expected.home, expected.room_id)


def test_no_rows_are_kept_between_runs(clubs):
    name = prepared(lambda pk: Club.objects.filter(pk=pk).values_list("name", flat=True))
    name.first(clubs[0])
    Club.objects.filter(pk=clubs[0]).update(name="Renamed")

    assert name.first(clubs[0]) == "Renamed"


def test_a_value_reaches_a_subquery(clubs):
    def opponents(club):
        hosts = Fixture.objects.filter(away=club).values("home")
        return Club.objects.filter(pk__in=hosts).values_list("league").annotate(Count("pk"))

    assert prepared(opponents)(clubs[1]) == list(opponents(clubs[1])) != []


def test_text_stays_a_value(clubs):
    named = prepared(lambda name: League.objects.filter(name=name))

    assert named("' OR ''='") == []
    assert len(named("Sunday League")) == 1


@pytest.mark.django_db(transaction=True)
def test_each_thread_asks_through_its_own_connection(clubs):
    query = prepared(fixtures_of)

    def elsewhere():
        try:
            return query(clubs[0], 3)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        assert query(clubs[0], 3) == thread.submit(elsewhere).result()


def test_a_simulation_is_not_answered_from_the_sites_own_database(clubs):
    query = prepared(fixtures_of)
    assert query(clubs[0], 3)

    with simulation.sandbox(1):
        assert query(clubs[0], 3) == []


def test_an_id_too_long_for_the_database_finds_nothing(clubs):
    assert prepared(fixtures_of)(10**30, 3) == []


def test_a_time_is_compared_to_the_microsecond(clubs):
    due_by = prepared(lambda moment: League.objects.filter(due_at__lte=moment))
    due_at = League.objects.get().due_at

    assert (len(due_by(due_at)), len(due_by(due_at - timedelta(microseconds=1)))) == (1, 0)
