"""Keeping rooms and matches in step with what happens to people, chat lines and the site."""

import sys
from collections.abc import Callable, Collection
from functools import partial

from celery.signals import task_failure, task_postrun, task_prerun
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.signals import got_request_exception, request_finished, request_started
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver

from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import guest_merging
from ftbl_site.moderation.signals import clearing_chat
from ftbl_site.server.database import is_outage
from matches import calling, outages
from matches.models import ChatLine, Room
from matches.rooms import announce, announce_chat


@receiver(post_delete, sender=ChatLine)
def withdraw_chat_line(instance: ChatLine, **_: object) -> None:
    """A line leaves every screen however it is deleted: by an owner, or with its author."""
    announce_chat(instance.room_id)


@receiver(clearing_chat)
def remove_chat_lines(person: User, **_: object) -> None:
    person.chat_lines.all().delete()


@receiver(post_save, sender=User)
def announce_changed_person(
    instance: User, created: bool, update_fields: Collection[str] | None, **_: object
) -> None:
    """A new name reaches his rooms, and a new password or a ban closes his sockets there."""
    if not created and update_fields != {"last_login"}:
        _after_commit(announce, instance.rooms.all())
        _after_commit(announce_chat, Room.objects.filter(chat__author=instance).distinct())


@receiver(pre_delete, sender=User)
def announce_deleted_person(instance: User, **_: object) -> None:
    _after_commit(announce, instance.rooms.all())


@receiver(post_delete, sender=Session)
def close_sockets_of_session(instance: Session, **_: object) -> None:
    """Any reading of a room checks its viewers' sessions. One for chat redraws nothing."""
    if user_id := instance.get_decoded().get(SESSION_KEY):
        _after_commit(announce_chat, Room.objects.filter(members=user_id, public=False))


@receiver(guest_merging)
def bring_rooms_and_chat(guest: User, user: User, **_: object) -> list[str]:
    _after_commit(announce, guest.rooms.all())
    _after_commit(announce_chat, Room.objects.filter(chat__author=guest).distinct())
    user.rooms.add(*guest.rooms.all())
    guest.chat_lines.update(author=user)
    return []


@receiver(guest_merging)
def bring_calls(guest: User, user: User, **_: object) -> list[str]:
    calling.hand_over(guest, user)
    return []


@receiver(got_request_exception)
def note_outage(**_: object) -> None:
    """Any process may be the first to seal afterwards, and must know to let the match wait."""
    if is_outage(sys.exception()):
        outages.note()


task_failure.connect(note_outage)
task_prerun.connect(outages.begin_work)
task_postrun.connect(outages.end_work)
request_started.connect(outages.begin_work)
request_finished.connect(outages.end_work)


def _after_commit(tell: Callable[[int], None], rooms: QuerySet[Room]) -> None:
    """A league's writes lock it before its room, so holding rooms first could deadlock."""
    for room_id in rooms.values_list("pk", flat=True):
        transaction.on_commit(partial(tell, room_id))
