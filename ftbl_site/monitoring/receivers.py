"""Counting each person once a day, beside a write that his visit makes anyway."""

from django.db.models import F
from django.db.models.signals import post_save
from django.dispatch import receiver

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import came_back, guest_merging
from ftbl_site.monitoring.models import Day


@receiver(post_save, sender=User)
def count_new_person(instance: User, created: bool, raw: bool, **_: object) -> None:
    if created and not raw and not instance.is_bot:
        _count("new")


@receiver(came_back)
def count_returning_person(user: User, **_: object) -> None:
    if not user.is_bot:
        _count("returning")


@receiver(guest_merging)
def uncount_guest(guest: User, **_: object) -> None:
    """A guest who signs in on the day that he came was not new after all."""
    if guest.date_joined.date() == (today := clock.now().date()):
        Day.objects.filter(date=today, new__gt=0).update(new=F("new") - 1)


def _count(column: str) -> None:
    today = clock.now().date()
    Day.objects.bulk_create([Day(date=today)], ignore_conflicts=True)
    Day.objects.filter(date=today).update(**{column: F(column) + 1})
