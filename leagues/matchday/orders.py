"""A manager's secret order for his next fixture, and his standing one for when he is away."""

import re
from collections.abc import Mapping

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site.bulk import save
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import BadInput, Refusal
from leagues import actors
from leagues.access import NotYours
from leagues.matchday import deadlines
from leagues.models import Club, Entry, Fixture, League, Order
from leagues.models.lookups import entry_of, order_of
from leagues.rules.mini_times import FEWEST, MOST
from matches import rooms
from matches.engine.touchline.calls import CALLS, STANDINGS

WORD = re.compile(r"[0-9A-Za-z]{0,64}")


class BadOrder(BadInput):
    code = "bad_order"


class OrdersClosed(Refusal):
    code = "late"


def open_fixture(club: Club) -> Fixture | None:
    """The fixture that the club can give an order for now."""
    return _open_fixture.first(club.league.season_id, club.pk)


def takes_mini_times(league: League, fixture: Fixture) -> bool:
    return bool(league.format_rules.mini_times_a_match) and not fixture.is_cup_tie


@transaction.atomic
def give_order(
    club: Club, fixture_id: int, mini_times: int | None = None, word: str = "", ready: bool = True
) -> Order:
    """An order names its fixture, so one that comes late is refused, never used for the next."""
    try:
        league = actors.lock_as_manager(club)
    except NotYours as refusal:
        raise OrdersClosed(str(refusal)) from None
    fixture = open_fixture(club)
    if fixture is None or fixture.pk != fixture_id:
        raise OrdersClosed("Too late: orders for that match have closed.")
    check_word(word)
    if not takes_mini_times(league, fixture):
        mini_times = None
    elif mini_times is not None:
        _check_budget(entry_of.get(league.season_id, club.pk), mini_times)
    order = order_of.first(fixture.pk, club.pk) or Order(fixture=fixture, club=club)
    was_ready = order.ready
    if order.pk is None and league.owner_id and league.between_sittings:
        rooms.announce_to(league.room_id, league.owner_id)  # his Settings say who has ordered
    order.mini_times, order.word, order.ready = mini_times, word, ready
    save(order, ["mini_times", "word", "ready"])
    # The rest of an order is secret, and Ready for the next round shows when this one is over.
    if ready != was_ready and league.stage == League.Stage.ORDERS:
        deadlines.reschedule(league, announce=rooms.announce_marks)
    return order


@transaction.atomic
def set_standing_order(club: Club, mini_times: int | None) -> None:
    if mini_times is not None and not FEWEST <= mini_times <= MOST:
        raise BadOrder(f"A standing order is {FEWEST} to {MOST} mini-times, not {mini_times}.")
    actors.lock_as_manager(club)
    if club.tenure:
        club.tenure.standing_order = mini_times
        club.tenure.save(update_fields=["standing_order"])


@transaction.atomic
def set_standing_plan(club: Club, favourites: Mapping[str, str]) -> None:
    """His call when behind, level and ahead. The assistant makes any that he leaves blank."""
    plan = {standing: call for standing, call in favourites.items() if call}
    if not (set(plan) <= set(STANDINGS) and set(plan.values()) <= set(CALLS)):
        raise BadOrder("A standing plan has Press, Keep ball or Counter for each state of a match.")
    actors.lock_as_manager(club)
    if club.tenure:
        club.tenure.standing_plan = plan
        club.tenure.save(update_fields=["standing_plan"])


def check_word(word: str) -> None:
    if not WORD.fullmatch(word):
        raise BadOrder("The word must be at most 64 letters and digits.")


def _check_budget(entry: Entry, mini_times: int) -> None:
    if not FEWEST <= mini_times <= MOST:
        raise BadOrder(f"Order {FEWEST} to {MOST} mini-times, not {mini_times}.")
    if mini_times > entry.budget.most:
        raise BadOrder(
            f"You can order at most {entry.budget.most}: you have {entry.mini_times_left} "
            "mini-times left, and must keep one for each match still to come."
        )


@prepared
def _open_fixture(season_id: Parameter, club_id: Parameter) -> QuerySet[Fixture]:
    fixtures = Fixture.objects.of(club_id).taking_orders().filter(round__season=season_id)
    fixtures = fixtures.select_related("competition", "round", "match", "home", "away")
    return fixtures.order_by("pk")[:1]
