from celery import shared_task
from django.core.management import call_command

from ftbl_site.accounts import reset_mails
from ftbl_site.web import repeats


@shared_task
def clear_expired_sessions() -> None:
    """And the other records that are kept only for a while."""
    call_command("clearsessions")
    repeats.forget_expired()
    reset_mails.forget_old()


@shared_task
def send_reset_mail(mail_id: int) -> None:
    reset_mails.send(mail_id)
