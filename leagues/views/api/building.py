"""Building a club up: its training, facilities, loan and youth intake."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest
from pydantic import Field

from ftbl_site.web.api import Body, StrictRouter, Token
from leagues.access import own_club, visible_league
from leagues.club import academy, bank, facilities, projects, training
from leagues.models import Club
from leagues.rules import loans
from leagues.rules.facilities import Facility, next_cost
from leagues.rules.training import Focus
from leagues.views.api.schemas import Answer
from leagues.views.choices import choose
from matches.engine.teams import Position
from matches.reveal import Json

router = StrictRouter(auth=Token(), tags=["building"])

BUILDING = "/leagues/{slug:slug}/building"


class Training(Body):
    focus: Focus | None = Field(strict=False, description="Null for none, which is free.")


class Works(Body):
    facility: Facility = Field(strict=False)
    level: int = Field(description="The next one. A level that stands is not built again.")


class Loan(Body):
    owed: int = Field(description=f"What the club is to owe, in steps of {loans.STEP}.")


class Built(Answer):
    level: int
    next_cost: int | None = Field(description="Null at the top level.")


class Prospect(Answer):
    id: int
    name: str
    position: Position
    trait: str
    skill: int
    lowest: float = Field(description="Of the skill that he may grow to.")
    highest: float


class Building(Answer):
    training: Focus | None
    facilities: dict[Facility, Built]
    owed: int
    most_owed: int = Field(description="What the bank will lend in all.")
    intake: list[Prospect]
    places: int = Field(description="How many more of the intake may be signed.")


@router.get(BUILDING, response=Building, summary="What you have built")
def get_building(request: HttpRequest, slug: str) -> Json:
    club = own_club(request, visible_league(request, slug))
    projects.check_open(club.league)
    return _building(club)


@router.put(f"{BUILDING}/training", response=Building, summary="Choose what to train")
def put_training(request: HttpRequest, slug: str, wanted: Training) -> Json:
    return _build(request, slug, "training", partial(training.set_focus, focus=wanted.focus or ""))


@router.put(f"{BUILDING}/works", response=Building, summary="Build a facility's next level")
def put_works(request: HttpRequest, slug: str, wanted: Works) -> Json:
    return _build(request, slug, wanted.facility, partial(facilities.build, **dict(wanted)))


@router.put(f"{BUILDING}/loan", response=Building, summary="Borrow or repay")
def put_loan(request: HttpRequest, slug: str, wanted: Loan) -> Json:
    return _build(request, slug, "loan", partial(bank.set_loan, owed=wanted.owed))


@router.put(f"{BUILDING}/intake/{{int:prospect_id}}", response=Building, summary="Sign a youth")
def sign_prospect(request: HttpRequest, slug: str, prospect_id: int) -> Json:
    sign = partial(academy.sign, prospect_id=prospect_id)
    return _build(request, slug, f"prospect {prospect_id}", sign)


@router.delete(f"{BUILDING}/intake", response=Building, summary="Send the rest home")
def close_intake(request: HttpRequest, slug: str) -> Json:
    return _build(request, slug, "intake", academy.send_home)


def _build(request: HttpRequest, slug: str, subject: str, write: Callable[[Club], None]) -> Json:
    club = own_club(request, visible_league(request, slug))
    choose(request, club.league, subject, partial(write, club))
    club.refresh_from_db()
    return _building(club)


def _building(club: Club) -> Json:
    levels = {each: getattr(club, each) for each in Facility}
    return {
        "training": club.training or None,
        "facilities": {
            each: {"level": level, "next_cost": next_cost(each, level)}
            for each, level in levels.items()
        },
        "owed": club.loan,
        "most_owed": loans.cap(club.division),
        "intake": list(academy.waiting(club)),
        "places": academy.places_left(club),
    }
