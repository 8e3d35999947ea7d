from leagues import tasks
from leagues.models import League, PersonalResult
from leagues.parties import codes, lifetime
from tests.support.parties import Gathering


def test_a_party_is_touchline_private_and_even(host):
    league = Gathering(host, "Sam", "Alex", "Jo", "Kim").start()
    assert (league.rules, league.room.public) == ("touchline", False)
    assert len({club.quality for club in league.clubs.all()}) == 1


def test_an_old_party_is_cleared_away_but_its_peoples_results_stay(host, clock):
    Gathering(host, "Sam", "Alex").play()
    Gathering(host)
    clock.advance(codes.LIFE + lifetime.KEPT + lifetime.KEPT / 24)
    tasks.tidy()
    assert not League.objects.exists()
    assert PersonalResult.objects.count() == 2


def test_a_party_that_is_still_played_is_kept(host, clock):
    party = Gathering(host, "Sam", "Alex")
    clock.advance(codes.LIFE + 2 * lifetime.KEPT)
    party.start()
    tasks.tidy()
    assert League.objects.exists()
