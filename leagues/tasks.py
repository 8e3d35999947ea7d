"""Every task may be repeated, or lost: the database says what is still to do."""

from celery import shared_task
from django.conf import settings

from leagues.hosting import exhibitions, friendlies, tidying
from leagues.matchday import kickoff, queueing, seasons, settling


@shared_task
def tick() -> None:
    queueing.queue_due_leagues()
    friendlies.queue_due_friendlies()
    if settings.FTBL_EXHIBITIONS:
        exhibitions.keep_running()


@shared_task
def draw_season(league_id: int) -> None:
    seasons.draw_season(league_id)


@shared_task
def kick_off_round(league_id: int) -> None:
    kickoff.kick_off_round(league_id)


@shared_task
def settle_round(league_id: int) -> None:
    settling.settle_round(league_id)


@shared_task
def roll_over_season(league_id: int) -> None:
    seasons.roll_over_season(league_id)


@shared_task
def kick_off_friendly(friendly_id: int) -> None:
    friendlies.kick_off(friendly_id)


@shared_task
def tidy() -> None:
    tidying.trim_exhibitions()
    tidying.remove_abandoned_leagues()
    friendlies.remove_unanswered()
    tidying.remove_stale_guests()
