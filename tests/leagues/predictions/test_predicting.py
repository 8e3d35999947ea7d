import pytest
from django.urls import reverse

from ftbl_site.accounts import merging
from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.models import User
from leagues.matchday import kickoff
from leagues.models import Fixture, League, Prediction
from leagues.predictions.predicting import CannotPredict, predict
from matches.models import Room
from tests.support.sessions import client_of


@pytest.fixture
def league(host, owner):
    return host.league(owner)


def robots_match(league, ahead=0):
    fixtures = Fixture.objects.in_round(league, ahead)
    return fixtures.get(home__manager=None, away__manager=None).match_id


def post(client, league, match, home=2, away=1, **headers):
    fields = {"match": match, "home": home, "away": away}
    headers["HX-Request"] = "true"
    return client.post(reverse("league_predict", args=[league.slug]), fields, headers=headers)


def saved():
    return list(Prediction.objects.values_list("predictor", "home_goals", "away_goals"))


def test_a_stranger_predicts_without_an_account(client, league):
    assert post(client, league, robots_match(league)).status_code == 204
    assert saved() == [(User.objects.get(is_guest=True).pk, 2, 1)]


def test_a_refused_prediction_makes_no_guest(client, league):
    assert post(client, league, 999).status_code == 409
    assert not User.objects.filter(is_guest=True).exists()


def test_a_change_of_mind_replaces_the_prediction(league, member):
    predict(league, member, robots_match(league), (1, 0))
    predict(league, member, robots_match(league), (0, 3))
    assert saved() == [(member.pk, 0, 3)]


def test_an_older_tap_that_arrives_late_does_not_undo_a_newer(league, member):
    client, match = client_of(member), robots_match(league)
    post(client, league, match, 3, 0, **{"FTBL-Tab": "a", "FTBL-Chosen-At": "2000"})
    post(client, league, match, 1, 0, **{"FTBL-Tab": "a", "FTBL-Chosen-At": "1000"})
    assert saved() == [(member.pk, 3, 0)]


def test_a_manager_may_predict_any_match_but_his_own(league, owner):
    predict(league, owner, robots_match(league), (1, 0))
    own = Fixture.objects.in_round(league).of(owner.clubs.get()).get()
    with pytest.raises(CannotPredict, match="playing in"):
        predict(league, owner, own.match_id, (1, 0))


def test_it_is_too_late_from_the_moment_that_orders_close(league, member, clock):
    clock.move_to(league.due_at)
    kickoff.freeze(league.pk)
    with pytest.raises(CannotPredict, match="Too late"):
        predict(league, member, robots_match(league), (1, 0))


def test_the_next_round_can_be_predicted_while_this_one_is_played(host, league, member):
    predict(host.kick_off(league), member, robots_match(league, ahead=1), (1, 0))
    assert saved() == [(member.pk, 1, 0)]


def test_another_leagues_match_is_refused(host, league, member, outsider):
    with pytest.raises(CannotPredict):
        predict(league, outsider, robots_match(host.league(member)), (1, 0))


def test_a_career_takes_no_predictions(host, owner):
    career = host.league(owner, kind=League.Kind.CAREER, public=False)
    with pytest.raises(CannotPredict):
        predict(career, owner, robots_match(career), (1, 0))


@pytest.mark.parametrize("goals", ["7", "-1", "two", ""])
def test_a_score_that_is_not_on_offer_is_refused_by_name(client, league, goals):
    answer = post(client, league, robots_match(league), away=goals)
    assert answer.status_code == 400
    assert "away score" in answer.text


def test_a_prediction_gives_the_room_no_new_version(league, member):
    before = list(Room.objects.values())
    assert post(client_of(member), league, robots_match(league)).status_code == 204
    assert list(Room.objects.values()) == before


def test_a_guest_brings_his_predictions_but_for_those_the_account_has(host, league, member):
    guest = new_guest()
    predict(league, guest, robots_match(league), (1, 0))
    predict(league, member, robots_match(league), (2, 0))
    predict(host.kick_off(league), guest, robots_match(league, ahead=1), (3, 0))
    merging.merge(guest, member)
    assert set(saved()) == {(None, 1, 0), (member.pk, 2, 0), (member.pk, 3, 0)}
