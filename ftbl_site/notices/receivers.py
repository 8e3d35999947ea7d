from datetime import timedelta

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import guest_merging
from ftbl_site.notices import delivery, outbox
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.subscribing import BROWSER_COOKIE
from ftbl_site.notices.transports import MAIL, PUSH
from ftbl_site.server import health

LATE = timedelta(minutes=5)


@receiver(user_logged_out)
def stop_telling_this_browser(request: HttpRequest, **_: object) -> None:
    """Whoever uses it next must not read his notices."""
    if token := request.COOKIES.get(BROWSER_COOKIE):
        Recipient.objects.filter(transport=PUSH.name, token=token).delete()


@receiver(guest_merging)
def bring_recipients_along(guest: User, user: User, **_: object) -> None:
    coming = guest.recipients.all()
    if user.recipients.filter(transport=MAIL.name).exists():
        coming = coming.exclude(transport=MAIL.name)
    coming.update(user=user)


@health.register
def notices() -> health.Findings:
    if not outbox.is_open():
        return {}
    return {"notices": health.STALLED if delivery.overdue() > LATE else health.OK}
