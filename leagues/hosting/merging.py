"""A guest who signs in brings his clubs, leagues, friendlies and record to that account."""

from ftbl_site.accounts.models import User
from ftbl_site.accounts.signals import LeftBehind
from leagues.ladder import rating
from leagues.matchday import tenures
from leagues.models import Challenge, Friendly, League, Tenure
from matches import rooms


def bring_along(guest: User, user: User) -> list[str]:
    """Call it inside a transaction. The sentences tell him what came, and what could not."""
    ids = League.objects.of(guest).values_list("pk", flat=True)
    told = [_bring_league(League.objects.lock(pk), guest, user) for pk in ids]
    Tenure.objects.filter(manager=guest).exclude(ended_at=None).update(manager=user)
    told += _bring_friendlies(guest, user)
    rating.bring_along(guest, user)
    # A match between the two stays on the account's record as it was played.
    guest.results.exclude(rival=user).update(manager=user)
    guest.results_against.exclude(manager=user).update(rival=user)
    guest.trophies.update(manager=user)
    guest.achievements.exclude(kind__in=user.achievements.values("kind")).update(manager=user)
    return told


def _bring_league(league: League, guest: User, user: User) -> str:
    club, own = (league.clubs.filter(manager=each).first() for each in (guest, user))
    if club and own:
        return LeftBehind(f"You already manage {own} in {league}, so {club} stays with your guest.")
    if club:
        tenures.reassign(club, user)
    if league.owner_id == guest.pk:
        League.objects.filter(pk=league.pk).update(owner=user)
    league.room.members.add(user)
    league.room.members.remove(guest)
    rooms.announce(league.room_id)
    return f"{club}, in {league}, has come with you." if club else f"{league} has come with you."


def _bring_friendlies(guest: User, user: User) -> list[str]:
    with_himself = Challenge.objects.of(guest).of(user).exists()
    challenges = Challenge.objects.of(guest).exclude(pk__in=Challenge.objects.of(user))
    ids = list(challenges.values_list("pk", flat=True))
    Friendly.objects.filter(challenge__in=ids, offered_by=guest).update(offered_by=user)
    Challenge.objects.filter(pk__in=ids, challenger=guest).update(challenger=user)
    Challenge.objects.filter(pk__in=ids, opponent=guest).update(opponent=user)
    told = ["Your friendlies have come with you."] if ids else []
    if with_himself:
        told.append("A friendly between your guest and this account cannot come.")
    return told
