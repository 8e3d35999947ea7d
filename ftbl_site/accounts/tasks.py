from celery import shared_task
from django.core.management import call_command

from ftbl_site.web import repeats


@shared_task
def clear_expired_sessions() -> None:
    call_command("clearsessions")
    repeats.forget_expired()
