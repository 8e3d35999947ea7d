from collections.abc import Collection

from axes.utils import reset
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.http import HttpRequest

from ftbl_site.accounts.merging import merge
from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import LeftBehind


@receiver(user_logged_in)
def bring_guest_along(request: HttpRequest, user: User, **_: object) -> None:
    """On the signal, so that it covers a password, a guest's link and the admin's own form."""
    guest = getattr(request, "arrived_as_guest", None)
    if guest is None or guest == user:
        return
    sentences = merge(guest, user)
    if brought := [each for each in sentences if not isinstance(each, LeftBehind)]:
        messages.success(request, " ".join(brought))
    if left := [each for each in sentences if isinstance(each, LeftBehind)]:
        way_back = f"Your account page has a link to play on as {guest.name}."
        messages.warning(request, " ".join([*left, way_back]), extra_tags="lasting")


@receiver(pre_save, sender=User)
def lift_lock_out(instance: User, update_fields: Collection[str] | None, **_: object) -> None:
    """Wrong guesses at the old password say nothing of the new one, whoever has set it."""
    if instance.pk is None or (update_fields and "password" not in update_fields):
        return
    if User.objects.filter(pk=instance.pk).exclude(password=instance.password).exists():
        reset(username=instance.username)
