"""Scripted managers who build a club, through the writes that a person's pages make.

They know only what those pages show: skills and ranges, never a player's secret ability.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_

from django.db.models import Q

from ftbl_site.refusals import Refusal
from leagues import simulation
from leagues.club import academy, bank, facilities, offers, teamsheets, training, transfers
from leagues.matchday import seasons, skipping
from leagues.models import Club, League, Player
from leagues.rules import loans, money, squads, youth
from leagues.rules.facilities import Facility, next_cost
from leagues.rules.training import Focus
from leagues.rules.training import cost as training_cost

LOOKS_IN_EVERY = 3  # rounds
KEPT_FOR_WAGES = 60_000
BEST_INSTRUCTION = 18  # the fitness below which a player is rested
OLDEST_SIGNING = 29
MATCHES_PAID_FOR = 70  # over which a signing's higher wage is counted in his price

Habit = Callable[[Club], None]


def borrow(club: Club) -> None:
    if club.loan < (cap := loans.cap(club.division)):
        bank.set_loan(club, cap)


def build(*wanted: Facility) -> Habit:
    """Saves for the cheapest next level among these."""

    def habit(club: Club) -> None:
        costs = {each: next_cost(each, getattr(club, each)) for each in wanted}
        if plans := [(cost, each) for each, cost in costs.items() if cost]:
            cost, facility = min(plans)
            if cost <= transfers.free_cash(club) - KEPT_FOR_WAGES:
                facilities.build(club, facility, getattr(club, facility) + 1)

    return habit


def train(*in_turn: Focus) -> Habit:
    """Each focus for a season."""

    def habit(club: Club) -> None:
        assert club.league.season
        focus = in_turn[(club.league.season.number - 1) % len(in_turn)]
        if club.training != focus:
            training.set_focus(club, focus)

    return habit


def sign_youth(club: Club) -> None:
    """Fills every place, with those who promise the most over the regular whom they would oust."""
    weakest = squads.weakest_regulars(club.players.footballers())
    boys = sorted(academy.waiting(club), key=lambda boy: weakest[boy.position] - boy.forecast)
    with suppress(Refusal):
        for boy in boys[: academy.places_left(club)]:
            academy.sign(club, boy.pk)


def sell_spares(club: Club) -> None:
    """Beyond a usual squad, the weakest reserve who will not grow is sold at the lowest fee."""
    squad = [each for each in club.players.footballers() if not each.asking_price]
    spares = [
        each
        for each in squad
        if each not in squads.regulars(squad)
        and each.age >= youth.GROWN_AT
        and not squads.why_needed(squad, each)
    ]
    if spares and len(squad) > squads.USUAL_PLAYERS:
        spare = Player.objects.get(pk=min(spares, key=lambda each: (each.skill, -each.age)).id)
        transfers.list_player(club, spare, spare.band.lowest)


def loss_to_come(club: Club) -> int:
    """Until the season's prize. A club that cannot bear it has its best players sold."""
    costs = money.wage_bill(club.players.footballers()) + loans.interest(club.loan)
    costs += training_cost(club.division) if club.training else 0
    gate = money.gate(club.division, club.morale, club.ground)
    return (costs - gate // 2) * club.entries.get(season=club.league.season_id).matches_left


def buy(club: Club) -> None:
    """The most skill a pound, whether he is for sale or not."""
    budget = transfers.free_cash(club) - max(KEPT_FOR_WAGES, loss_to_come(club))
    weakest = squads.weakest_regulars(club.players.footballers())
    if budget < money.band(min(weakest.values()) + 1, OLDEST_SIGNING).lowest:
        return

    def skill_a_pound(player: Player) -> float:
        ousted = weakest[player.position]
        price = player.fees.lowest + MATCHES_PAID_FOR * (player.wage - money.WAGES[ousted])
        return (player.skill - ousted) / price

    players = club.league.players.listed().exclude(club=club) | offers.open_to(club)
    better = reduce(or_, (Q(position=each, skill__gt=skill) for each, skill in weakest.items()))
    players = players.filter(better, age__lte=OLDEST_SIGNING)
    targets = [each for each in players if each.fees.lowest <= budget]
    if target := max(targets, key=lambda each: (skill_a_pound(each), -each.age), default=None):
        bid = transfers.place_bid if target.asking_price else offers.make_offer
        with suppress(Refusal):
            bid(club, target, target.fees.lowest)


LINES_IN_TURN = train(Focus.DEFENCE, Focus.MIDFIELD, Focus.ATTACK)
PATHS: dict[str, Sequence[Habit]] = {
    "Youth": (borrow, build(Facility.ACADEMY), train(Focus.YOUTH), sign_youth, sell_spares),
    "Market": (borrow, buy, sell_spares),
    "Ground": (borrow, build(Facility.GROUND, Facility.TREATMENT_ROOM), train(Focus.FITNESS)),
}


def rest_the_tired(club: Club) -> None:
    if club.tenure and not club.tenure.rest_below:
        teamsheets.instruct(club, BEST_INSTRUCTION)


def build_in_step(club: Club) -> None:
    """One level of each facility for each division that he has played in."""
    levels = club.league.divisions - club.division + 1
    build(*(each for each in Facility if getattr(club, each) < levels))(club)


ALL_ROUND: Sequence[Habit] = (
    *(rest_the_tired, borrow, LINES_IN_TURN, sign_youth),
    *(build_in_step, buy, sell_spares),
)


def manage(league: League, habits: Sequence[Habit]) -> Iterator[Club]:
    """Skip through a career's seasons, and yield its manager's club as each one ends."""
    while True:
        club = league.clubs.get(manager=league.owner_id)
        while league.stage != League.Stage.FINISHED:
            if league.due_at:
                simulation.step(league)
                continue
            for habit in habits if league.round_number % LOOKS_IN_EVERY == 1 else ():
                club.refresh_from_db()
                club.league = league
                habit(club)
            skipping.skip(league, League.Skip.ROUND)
            league.refresh_from_db()
        club.refresh_from_db()
        yield club
        seasons.play_again(league)
        league.refresh_from_db()
