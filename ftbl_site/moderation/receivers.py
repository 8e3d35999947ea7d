from django.db.models import Q
from django.dispatch import receiver

from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import guest_merging


@receiver(guest_merging)
def bring_record_along(guest: User, user: User, **_: object) -> None:
    """Signing in is no way round a silence or a report."""
    guest.reports_against.update(accused=user)
    guest.actions_against.update(person=user)
    for report in guest.reports_made.all():
        if report.closed_at or not user.reports_made.all().open().like(report).exists():
            guest.reports_made.filter(pk=report.pk).update(reporter=user)
    if until := guest.silenced_until:
        for_less = Q(silenced_until=None) | Q(silenced_until__lt=until)
        User.objects.filter(for_less, pk=user.pk).update(silenced_until=until)
