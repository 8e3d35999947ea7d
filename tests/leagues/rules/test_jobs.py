import pytest

from leagues.rules import jobs
from leagues.rules.jobs import Job, Showing

ENGLAND = [20, 24, 24, 24]
EVERY_JOB = [
    Job(100 * division + place, division, place, jobs.stature(ENGLAND, division, place), place % 5)
    for division, size in enumerate(ENGLAND, 1)
    for place in range(1, size + 1)
]


def apart_from(own):
    return [job for job in EVERY_JOB if job != own]


def test_beating_the_squads_rating_earns_more_than_finishing_where_it_should():
    assert jobs.reputation([Showing(25, 5)]) > jobs.reputation([Showing(25, 25)])


def test_the_sack_harms_a_reputation():
    assert jobs.reputation([Showing(50, 50, sacked=True)]) < jobs.reputation([Showing(50, 50)])


def test_years_at_the_top_make_a_legend():
    assert jobs.name(jobs.reputation([Showing(100, 100, trophies=1)] * 4)) == "Legendary"


@pytest.mark.parametrize("reputation", [0, 100])
def test_every_sacked_manager_has_an_offer(reputation):
    assert all(jobs.lesser_jobs(own, apart_from(own), reputation) for own in EVERY_JOB)


@pytest.mark.parametrize("reputation", [0, 100])
def test_only_the_least_club_is_left_for_a_greater_one_after_the_sack(reputation):
    for own in EVERY_JOB[:-1]:
        offered = jobs.lesser_jobs(own, apart_from(own), reputation)
        assert max(job.stature for job in offered) < own.stature


def test_success_never_skips_a_division():
    own = EVERY_JOB[-1]
    assert {job.division for job in jobs.greater_jobs(own, apart_from(own), 100)} == {3}


def test_greater_clubs_want_a_reputation():
    own = EVERY_JOB[50]
    assert not jobs.greater_jobs(own, apart_from(own), jobs.UNKNOWN)


def test_the_clubs_that_fell_furthest_short_have_the_vacancies():
    own = EVERY_JOB[-1]
    assert [job.shortfall for job in jobs.greater_jobs(own, apart_from(own), 100)] == [4, 4]
