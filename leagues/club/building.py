"""What a round and a summer do in a league where clubs can be built up."""

from collections.abc import Mapping, Sequence

from leagues.club import bank, form, offers, raids, training
from leagues.club.books import Books
from leagues.club.results import Result
from leagues.models import Club
from leagues.rules import form as form_rules
from leagues.rules import traits, youth
from leagues.rules.players import Footballer


def after_round(books: Books, results: Sequence[Result], is_last: bool) -> None:
    for result in results:
        club = books.clubs[result.club.pk]
        if focus := training.focus_in_force(club):
            training.train(books, club, focus)
        if focus or club.treatment_room:
            random = books.league.random("treatment", *books.date, club.number)
            training.treat(books, club, focus, random)
        if club.loan:
            bank.charge(books, club)
    form.after_round(books, results)
    if not is_last:  # nobody could answer before the summer
        for club in books.clubs.values():
            if not club.is_robot:
                raids.after_round(books, club)


def hand_back(club: Club) -> None:
    """When its manager goes, his training focus and his answers to offers go with him."""
    club.training = ""
    club.save(update_fields=["training"])
    offers.received(club).filter(club__manager=None).delete()
    offers.received(club).update(accepted=False)


def after_summer(player: Footballer, promise: Mapping[int, float]) -> Footballer:
    """Growth that is his own, and so comes on top of the coaching. He is already a year older."""
    growth = traits.growth(player.trait, player.age - 1)
    if player.id in promise:
        growth += youth.extra_growth(player.age - 1, promise[player.id])
    player = player._replace(form=form_rules.after_summer(player.form))
    return player.with_ability(player.ability + growth) if growth else player
