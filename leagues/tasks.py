"""Every task may be repeated, or lost: the database says what is still to do."""

from celery import shared_task
from django.conf import settings

from leagues.hosting import exhibitions, friendlies, tidying
from leagues.matchday import kickoff, queueing, seasons, settling
from leagues.models import Friendly, League
from leagues.notices import sittings
from leagues.parties import lifetime


@shared_task
def tick() -> None:
    queueing.queue_due_leagues(settings.FTBL_ROUNDS_QUEUE)
    friendlies.queue_due_friendlies()
    if settings.FTBL_EXHIBITIONS:
        exhibitions.keep_running()


@shared_task
def slow_tick() -> None:
    queueing.queue_due_leagues(settings.FTBL_SLOW_QUEUE)


@shared_task
def draw_season(league_id: int) -> None:
    with queueing.attempt(League, league_id):
        seasons.draw_season(league_id)


@shared_task
def kick_off_round(league_id: int) -> None:
    with queueing.attempt(League, league_id):
        kickoff.kick_off_round(league_id)


@shared_task
def settle_round(league_id: int) -> None:
    with queueing.attempt(League, league_id):
        settling.settle_round(league_id)


@shared_task
def roll_over_season(league_id: int) -> None:
    with queueing.attempt(League, league_id):
        seasons.roll_over_season(league_id)


@shared_task
def kick_off_friendly(friendly_id: int) -> None:
    with queueing.attempt(Friendly, friendly_id):
        friendlies.kick_off(friendly_id)


@shared_task
def remind() -> None:
    sittings.remind_of_near_sittings()


@shared_task
def tidy() -> None:
    tidying.trim_exhibitions()
    tidying.remove_abandoned_leagues()
    lifetime.remove_old_parties()
    friendlies.remove_unanswered()
    tidying.remove_stale_guests()
