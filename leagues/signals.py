from collections.abc import Collection

from django.db.models import Q
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import guest_merging
from ftbl_site.moderation.signals import person_renamed, unseating
from ftbl_site.notices import delivery
from ftbl_site.notices.models import Recipient
from leagues import actors
from leagues.hosting import friendlies, joining, merging, naming, owning
from leagues.matchday import whistles
from leagues.models import League, Partygoer, Tenure
from leagues.notices import webhooks
from leagues.parties import lifetime, seating
from leagues.predictions import predicting
from matches.models import ChatLine, Match
from matches.spells import end_fixed


@receiver(pre_delete, sender=User)
def hand_clubs_back(instance: User, **_: object) -> None:
    """A career goes with its manager; any other league plays on without him."""
    naming.forget(instance)
    for league in League.objects.of(instance):
        if league.allows.office:
            owning.delete(league)
        else:
            joining.leave(league, instance)
    friendlies.forget(instance)


@receiver(post_save, sender=User)
def show_new_name(
    instance: User, created: bool, update_fields: Collection[str] | None, **_: object
) -> None:
    if not created and (update_fields is None or "name" in update_fields):
        naming.follow_account(instance)


@receiver(person_renamed)
def rewrite_scoreboards(person: User, **_: object) -> None:
    naming.rewrite_scoreboards(person, person.name, ~Q(room__league__kind=League.Kind.PARTY))


@receiver(unseating)
def give_clubs_to_robots(person: User, **_: object) -> None:
    """His careers stay, since nobody waits for him in those."""
    for league in League.objects.of(person):
        if goer := person.party_visits.filter(party__league=league).first():
            seating.show_out(League.objects.lock(league.pk), goer, Partygoer.Ending.REMOVED)
        elif not league.allows.office:
            joining.leave(league, person, Tenure.Ending.REMOVED)


@receiver(guest_merging)
def bring_clubs_along(guest: User, user: User, **_: object) -> list[str]:
    told = merging.bring_along(guest, user)
    lifetime.bring_along(guest, user)
    return told


@receiver(guest_merging)
def bring_predictions_along(guest: User, user: User, **_: object) -> None:
    predicting.bring_along(guest, user)


@receiver(post_save, sender=ChatLine)
def count_chat_as_action(instance: ChatLine, **_: object) -> None:
    actors.note_action(instance.author_id, Q(club__league__room=instance.room_id))


@receiver(end_fixed)
def follow_the_last_whistle(matches: list[Match], **_: object) -> None:
    whistles.follow_rooms({match.room_id for match in matches})
    friendlies.note_ends(matches)


@receiver(delivery.tried)
def show_what_came_of_a_post(recipient: Recipient, **_: object) -> None:
    if recipient.user_id is None:
        webhooks.show_owner(recipient)
