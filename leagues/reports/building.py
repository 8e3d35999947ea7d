"""A club's choices for building, each with its cost and its effect in words."""

from typing import NamedTuple

from leagues.models import Club, Prospect
from leagues.rules import ageing, facilities, loans, money, training, youth
from leagues.rules.condition import USUAL_MORALE
from leagues.rules.facilities import Facility
from leagues.rules.players import SKILLS, Footballer, Squad
from leagues.rules.training import Focus
from matches.engine.teams import Position

MATCHES_SHOWN = 50


class Option(NamedTuple):
    value: str
    name: str
    effect: str


class Works(NamedTuple):
    facility: str
    name: str
    level: int
    levels: range
    cost: int | None  # of the next level, if there is one
    short: int  # of that cost
    effects: list[tuple[str, str, str]]  # what it changes, as it is now and at the next level


class Loan(NamedTuple):
    owed: int
    change: int  # borrowed or repaid
    interest: int


def focuses(squad: Squad) -> list[Option]:
    def improving(focus: Focus, who: str) -> Option:
        many = sum(training.takes_part(player, focus) for player in squad)
        return Option(focus, focus.title(), f"Improves your {who} ({many}).")

    return [
        Option("", "None", "Free, and nobody improves before the summer."),
        improving(Focus.DEFENCE, "goalkeepers and defenders"),
        improving(Focus.MIDFIELD, "midfielders"),
        improving(Focus.ATTACK, "attackers"),
        improving(Focus.YOUTH, f"players up to {training.YOUNG_UNTIL}"),
        Option(Focus.FITNESS, "Fitness", "Everyone tires more slowly, but nobody improves."),
    ]


def chances_of_a_star() -> list[str]:
    """A manager cannot see how near a player is to his next star, so to him it is a chance."""
    gain = MATCHES_SHOWN * training.GAIN
    return [f"{gain * training.LEFT_TO_LEARN[skill]:.0%} at {skill}★" for skill in SKILLS[1:-1]]


def works(club: Club, free_cash: int) -> list[Works]:
    found = []
    for facility, plans in facilities.PLANS.items():
        level = getattr(club, facility)
        cost = facilities.next_cost(facility, level)
        now, then = (_effects(club, facility, each) for each in (level, level + bool(cost)))
        effects = [(what, now[what], then[what]) for what in now]
        levels, short = range(1, len(plans.costs) + 1), max((cost or 0) - free_cash, 0)
        found.append(Works(facility, plans.name, level, levels, cost, short, effects))
    return found


def loans_on_offer(club: Club, free_cash: int) -> list[Loan]:
    """Each repayment that the club can afford, the largest first, and then each loan."""
    least = club.loan - loans.repayment(club.loan, free_cash)
    amounts = range(least, max(loans.cap(club.division), club.loan) + 1, loans.STEP)
    others = [owed for owed in amounts if owed != club.loan]
    return [Loan(owed, abs(owed - club.loan), loans.interest(owed)) for owed in others]


def as_footballer(boy: Prospect) -> Footballer:
    """For drawing him. His secret ability is left out."""
    return Footballer(boy.name, Position(boy.position), ageing.YOUNGEST, 0, boy.skill)


def _effects(club: Club, facility: str, level: int) -> dict[str, str]:
    if facility == Facility.GROUND:
        return {
            "A usual home gate": money.written(money.gate(club.division, USUAL_MORALE, level)),
            "Summer coaching": f"+{facilities.GROUND_COACHING * level:.2g}★",
        }
    if facility == Facility.ACADEMY:
        return {
            "Places each summer": str(youth.PLACES[level]),
            "Their head start": f"+{youth.HEAD_START * level:.2g}★",
            "Potential known to within": f"{youth.RANGES[level]:g}★",
        }
    return {
        "Injuries heal faster by": f"{facilities.TREATMENT_HEALING * level}%",
        "Chance of +1 fitness a match": f"{facilities.TREATMENT_RECOVERY * level}%",
    }
