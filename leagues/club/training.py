"""A manager's training focus, and the work of coaches and the treatment room after a match."""

from random import Random

from django.db import transaction

from ftbl_site.refusals import BadInput
from leagues.club import projects
from leagues.club.books import Books
from leagues.models import Club, LedgerLine
from leagues.rules import facilities, market, training
from leagues.rules.happenings.building import Trained
from leagues.rules.players import FULL_FITNESS
from leagues.rules.training import Focus


class NoSuchFocus(BadInput):
    pass


@transaction.atomic
def set_focus(club: Club, focus: str) -> None:
    """Blank for none, which is free."""
    projects.lock(club)
    if focus and focus not in list(Focus):
        raise NoSuchFocus(f"Choose one of these to train: {', '.join(Focus)}.")
    club.training = focus
    club.save(update_fields=["training"])


def focus_in_force(club: Club) -> str:
    """The coaches wait while the club is in debt, so a forgotten focus cannot ruin it."""
    return club.training if club.cash >= 0 else ""


def train(books: Books, club: Club, focus: str) -> None:
    books.pay(club, LedgerLine.Kind.TRAINING, -training.cost(club.division))
    squad = books.squads[club.pk]
    for index, before in enumerate(squad):
        squad[index] = player = market.repriced(training.trained(before, focus))
        if player.skill > before.skill:
            books.report(club, Trained(player.name, player.skill), player)


def treat(books: Books, club: Club, focus: str, random: Random) -> None:
    healing = facilities.TREATMENT_HEALING * club.treatment_room
    recovery = facilities.TREATMENT_RECOVERY * club.treatment_room
    recovery += training.RECOVERY if focus == Focus.FITNESS else 0
    squad = books.squads[club.pk]
    for index, player in enumerate(squad):
        roll = random.randrange(100)
        if player.injured_for:
            # Never to nothing: an injury that has just been reported costs at least one round.
            if player.injured_for > 1 and roll < healing:
                squad[index] = player._replace(injured_for=player.injured_for - 1)
        elif player.fitness < FULL_FITNESS and roll < recovery:
            squad[index] = player._replace(fitness=player.fitness + 1)
