"""Building the ground, the academy and the treatment room."""

from django.db import transaction

from ftbl_site.refusals import BadInput
from leagues.club import projects, transfers
from leagues.models import Club, LedgerLine
from leagues.rules import facilities
from leagues.rules.happenings.building import Built
from leagues.rules.money import written


class NoSuchPlan(BadInput):
    pass


@transaction.atomic
def build(club: Club, facility: str, level: int) -> None:
    """The level is named, so that a second tap does not build the one after it."""
    league = projects.lock(club)
    if facility not in facilities.PLANS:
        raise NoSuchPlan("Choose the ground, the academy or the treatment room.")
    standing = getattr(club, facility)
    if 0 < level <= standing:
        return
    cost = facilities.next_cost(facility, standing)
    if cost is None or level != standing + 1:
        name = facilities.PLANS[facility].name.lower()
        raise NoSuchPlan(f"The {name} is at level {standing}, so level {level} can't be built.")
    if cost > (free := transfers.free_cash(club)):
        raise transfers.CannotAfford(
            f"That costs {written(cost)}, and you have {written(free)} that is not reserved."
        )
    setattr(club, facility, level)
    club.save(update_fields=[facility])
    books, built = projects.open_books(league), Built(facility, level)
    books.pay(books.clubs[club.pk], LedgerLine.Kind.BUILDING, -cost, built)
    books.report(club, built)
    books.save()
