from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from ftbl_site.accounts.models import User
from leagues.hosting import friendlies, joining, owning
from leagues.models import League


@receiver(pre_delete, sender=User)
def hand_clubs_back(instance: User, **_: object) -> None:
    """A career goes with its manager; any other league plays on without him."""
    for league in League.objects.filter(Q(owner=instance) | Q(clubs__manager=instance)).distinct():
        if league.kind == League.Kind.CAREER:
            owning.delete(league)
        else:
            joining.leave(league, instance)
    friendlies.forget(instance)
