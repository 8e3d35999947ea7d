"""A guest who signs in brings along what he has."""

from django.db import transaction

from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import LeftBehind, guest_merging


def merge(guest: User, user: User) -> list[str]:
    """Gives the sentences to show. The guest is deleted, unless something must stay with him."""
    still_a_guest = User.objects.filter(pk=guest.pk, is_guest=True)
    # Committed first: should the rest fail, the account page still leads back to the guest.
    still_a_guest.update(left_by=user)
    with transaction.atomic():
        if still_a_guest.select_for_update(no_key=True).first() is None:
            return []  # a second tap has brought it all already
        User.objects.filter(pk=user.pk).update(left_by=None)
        guest.guests_left.update(left_by=user)
        _bring_mutes(guest, user)
        if guest.hides_scores:
            User.objects.filter(pk=user.pk).update(hides_scores=True)
        answers = guest_merging.send(User, guest=guest, user=user)
        sentences = [sentence for _, answer in answers for sentence in answer or ()]
        if not any(isinstance(sentence, LeftBehind) for sentence in sentences):
            guest.delete()
    return sentences


def _bring_mutes(guest: User, user: User) -> None:
    """Both ways, so that signing in is no way round somebody's mute."""
    user.muted.add(*guest.muted.exclude(pk=user.pk))
    user.muted_by.add(*guest.muted_by.exclude(pk=user.pk))
