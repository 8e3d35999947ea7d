from celery import shared_task

from ftbl_site.notices import delivery, outbox


@shared_task
def deliver() -> None:
    delivery.deliver_due()


@shared_task
def forget_old_notices() -> None:
    outbox.forget_old()
