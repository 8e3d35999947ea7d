"""Making a prediction. Nobody else is told of it, so it costs nobody else anything."""

from django.db import transaction
from django.db.models import Q

from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.models import Fixture, League, Prediction
from leagues.rules.pools import Score


class CannotPredict(Refusal):
    pass


def takes_predictions(league: League) -> bool:
    """Wherever people watch together. A career has one person, with nobody to share a pool."""
    return league.allows.chat


def open_fixture(league: League, match_id: int, user_id: int | None) -> Fixture:
    """The fixture of this match, if this person may predict it now."""
    fixtures = Fixture.objects.filter(match=match_id, round__season=league.season_id)
    fixture = fixtures.select_related("round", "home", "away").first()
    if fixture is None or not takes_predictions(league):
        raise CannotPredict("This league takes no predictions for that match.")
    if fixture.round.kicked_off_at:
        raise CannotPredict(f"Too late: {fixture} has kicked off.")
    if plays_in(fixture, user_id):
        raise CannotPredict("You cannot predict a match that you are playing in.")
    return fixture


def plays_in(fixture: Fixture, user_id: int | None) -> bool:
    return user_id is not None and user_id in (fixture.home.manager_id, fixture.away.manager_id)


@transaction.atomic
def predict(league: League, user: User, match_id: int, score: Score) -> None:
    """A second prediction of the same match replaces the first."""
    league = actors.lock_as_visitor(league, user)
    Prediction.objects.update_or_create(
        fixture=open_fixture(league, match_id, user.pk),
        predictor=user,
        defaults={"home_goals": score[0], "away_goals": score[1]},
    )
    actors.note_action(user.pk, Q(club__league=league))


def bring_along(guest: User, user: User) -> None:
    """Where the guest and the account have predicted the same match, the account's is his."""
    guest.predictions.exclude(fixture__predictions__predictor=user).update(predictor=user)
