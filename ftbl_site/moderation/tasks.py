from celery import shared_task

from ftbl_site.moderation import reporting


@shared_task
def forget_old_reports() -> None:
    reporting.forget_old()
