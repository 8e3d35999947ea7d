"""A club whose manager has fallen silent goes back to a robot, and he may take it back."""

from django.db.models import Max

from ftbl_site.accounts.models import User
from leagues.matchday import tenures
from leagues.models import Club, League, Tenure

SILENT_ROUNDS = Tenure.SILENT_ROUNDS


def count_silence(tenure: Tenure) -> None:
    """At his club's kick-off. The caller stores it."""
    tenure.silent_rounds = 0 if tenure.has_acted else tenure.silent_rounds + 1
    tenure.has_acted = False


def forgive_silence(league: League) -> None:
    Tenure.objects.of(league).current().update(silent_rounds=0)


def free_silent_seats(league: League) -> None:
    if league.frees_silent_seats:
        for club in league.clubs.filter(tenure__silent_rounds__gte=SILENT_ROUNDS):
            tenures.end(club, Tenure.Ending.SILENCE)


def hand_to_robot(club: Club, former: User | None = None) -> None:
    """With `former`, its manager, the club is kept for him as if he had fallen silent."""
    tenures.end(club, Tenure.Ending.SILENCE if former else Tenure.Ending.LEFT)


def silent_managers(league: League) -> dict[int, int]:
    """For each robot's club whose last manager fell silent, his id."""
    latest = Tenure.objects.of(league).values("club").annotate(latest=Max("pk")).values("latest")
    silent = Tenure.objects.filter(pk__in=latest, ending=Tenure.Ending.SILENCE)
    return dict(silent.values_list("club", "manager"))


def lost_club(league: League, user: User) -> Club | None:
    """The club that he lost through silence, while it is free."""
    lost = [club for club, manager in silent_managers(league).items() if manager == user.pk]
    return league.clubs.filter(pk__in=lost).first() if lost else None
