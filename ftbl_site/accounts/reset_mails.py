"""A worker sends password-reset mails, so a slow mail server holds up no request."""

import logging
from datetime import timedelta

from celery import signature
from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db.models import Q, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from kombu.exceptions import OperationalError

from ftbl_site import clock
from ftbl_site.accounts.models import ResetMail

logger = logging.getLogger(__name__)

KEPT = timedelta(days=30)
OVERDUE = timedelta(minutes=5)

State = ResetMail.State


def queue(mail: ResetMail) -> None:
    _record(mail, State.WAITING)
    task = signature("ftbl_site.accounts.tasks.send_reset_mail", args=(mail.pk,))
    try:
        task.apply_async(queue=settings.FTBL_SLOW_QUEUE)
    except OperationalError as error:
        _fail(mail, f"It could not be handed to a worker: {error}")


def send(mail_id: int) -> None:
    mail = ResetMail.objects.select_related("user").filter(pk=mail_id, state=State.WAITING).first()
    if mail is None:
        return
    user = mail.user
    # The link is made here and never stored, because it is as good as a password.
    secret = urlsafe_base64_encode(b"%d" % user.pk), default_token_generator.make_token(user)
    context = {"user": user, "link": mail.origin + reverse("password_reset_confirm", args=secret)}
    subject = render_to_string("accounts/reset_subject.txt").strip()
    try:
        body = render_to_string("accounts/reset_mail.txt", context)
        accepted = send_mail(subject, body, None, [user.email])
    except Exception as error:  # each mail backend has errors of its own
        _fail(mail, f"{type(error).__name__}: {error}")
        return
    if accepted:
        _record(mail, State.SENT)
    else:
        _fail(mail, "The account no longer has an e-mail address.")


def unsent() -> QuerySet[ResetMail]:
    """Those refused, and those that no worker has picked up."""
    overdue = Q(state=State.WAITING, asked_at__lt=clock.now() - OVERDUE)
    return ResetMail.objects.filter(Q(state=State.FAILED) | overdue)


def forget_old() -> None:
    ResetMail.objects.filter(asked_at__lt=clock.now() - KEPT).delete()


def _fail(mail: ResetMail, error: str) -> None:
    logger.error("The reset mail for user %s was not sent. %s", mail.user_id, error)
    _record(mail, State.FAILED, error)


def _record(mail: ResetMail, state: ResetMail.State, error: str = "") -> None:
    ResetMail.objects.filter(pk=mail.pk).update(state=state, error=error)
