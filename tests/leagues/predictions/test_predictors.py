from fractions import Fraction

import pytest
from django.urls import reverse

from leagues.hosting import joining
from leagues.models import Fixture
from leagues.predictions.predicting import predict
from leagues.predictions.predictors import work_out
from tests.support.sessions import client_of


@pytest.fixture
def league(host, owner):
    return host.league(owner)


@pytest.fixture
def fixture(league):
    return Fixture.objects.in_round(league).get(home__manager=None, away__manager=None)


@pytest.fixture
def fans(league, fixture, make_user):
    """Ann and Bob say 2-1, and Cy says 0-0."""
    fans = [make_user(name) for name in ("Ann", "Bob", "Cy")]
    for fan, score in zip(fans, [(2, 1), (2, 1), (0, 0)], strict=True):
        predict(league, fan, fixture.match_id, score)
    return fans


def end_two_one(host, league, fixture):
    host.play_round(league)
    Fixture.objects.filter(pk=fixture.pk).update(home_goals=2, away_goals=1)


def table(league):
    return [(each.place, each.user_id, each.points) for each in work_out(league.season_id).table]


def coupon(user, league):
    return client_of(user).get(reverse("league_predictions", args=[league.slug]))


def test_those_level_on_points_share_a_place(host, league, fixture, fans):
    end_two_one(host, league, fixture)
    ann, bob, cy = (fan.pk for fan in fans)
    assert table(league) == [(1, ann, Fraction(3, 2)), (1, bob, Fraction(3, 2)), (3, cy, 0)]


def test_predictions_are_public_only_from_kick_off(host, league, fans):
    assert work_out(league.season_id).latest == []
    host.kick_off(league)
    assert [each.said for each in work_out(league.season_id).latest] == [(2, 1), (2, 1), (0, 0)]


def test_a_match_in_play_moves_no_points(host, league, fans):
    season = work_out(host.kick_off(league).season_id)
    assert (season.table, season.latest_won, season.rolled_over) == ([], {}, 0)


def test_what_has_rolled_over_is_on_offer_until_a_predicted_round_kicks_off(
    host, league, fixture, fans
):
    host.play_round(league)
    Fixture.objects.filter(pk=fixture.pk).update(home_goals=0, away_goals=1)
    assert work_out(league.season_id).rolled_over == 3
    predict(league, fans[0], Fixture.objects.in_round(league)[0].match_id, (1, 0))
    assert work_out(host.kick_off(league).season_id).rolled_over == 0


def test_a_deleted_account_changes_nobody_elses_share(host, league, fixture, fans):
    end_two_one(host, league, fixture)
    fans[0].delete()
    assert table(league)[0] == (1, fans[1].pk, Fraction(3, 2))


def test_whoever_takes_a_club_in_the_match_loses_his_prediction(host, league, fixture, fans):
    joining.join(league, fans[0], fixture.home_id)
    end_two_one(host, league, fixture)
    assert table(league) == [(1, fans[1].pk, 2), (2, fans[2].pk, 0)]


def test_a_coupon_shows_its_own_viewers_prediction_alone(league, fans, outsider):
    assert [line.said for line in coupon(fans[2], league).context["coupon"].open] == [None, (0, 0)]
    assert "checked" not in coupon(outsider, league).text


def test_a_managers_coupon_leaves_out_his_own_match(league, fixture, owner):
    assert [line.fixture for line in coupon(owner, league).context["coupon"].open] == [fixture]


def test_a_coupon_says_what_was_won(host, league, fixture, fans):
    end_two_one(host, league, fixture)
    assert "Ended 2\N{EN DASH}1 <b>+1.5</b>" in coupon(fans[0], league).text
