"""Moving people's ratings when a round is settled."""

from collections.abc import Sequence
from datetime import date

from ftbl_site.accounts.models import User
from ftbl_site.bulk import save_all
from leagues.ladder.weeks import this_week
from leagues.models import Fixture, League, PersonalResult, Rating
from leagues.rules import ladder

FIELDS = ["value", "deviation", "matches", "week", "week_value", "week_deviation", "week_matches"]


def is_rated(league: League) -> bool:
    return league.rule_set.has_calls and league.room.public


def is_at_stake(league: League) -> bool:
    """Whether two people have kicked off a rated match that is not yet settled."""
    between_people = Fixture.objects.in_round(league).filter(
        home_tenure__isnull=False, away_tenure__isnull=False, home_goals=None
    )
    return is_rated(league) and between_people.exists()


def rate(league: League, results: Sequence[PersonalResult]) -> None:
    """Sets `rating` on those that count, for the caller to store.

    A result is of whoever had the club at kick-off, so walking out of a match does not undo it.
    """
    counted = [each for each in results if each.rival_id or league.allows.rates_robots]
    if not (counted and is_rated(league)):
        return
    if league.admits_bots:
        counted = _on_one_ladder(counted)
    ratings = _locked({each.manager_id for each in counted})
    # Before any moves, so that both sides of a match are judged alike.
    people = {pk: ladder.person(rating.estimate) for pk, rating in ratings.items()}
    for result in counted:
        rival = people[result.rival_id] if result.rival_id else ladder.robot(league.level)
        if _move(rating := ratings[result.manager_id], rival, result.by_calls, this_week()):
            result.rating = rating.value
    save_all(Rating, ratings.values(), FIELDS)


def level_of(user: User) -> int:
    """That of the robots which suit him."""
    rating = Rating.objects.filter(manager=user).first() or Rating()
    return ladder.level_for(rating.value)


def bring_along(guest: User, user: User) -> None:
    """Never in place of the account's own, or a bad run could be swapped for a lucky one."""
    if Rating.objects.filter(manager=user).exists():
        guest.results.update(rating=None)
    else:
        Rating.objects.filter(manager=guest).update(manager=user)


def _on_one_ladder(results: Sequence[PersonalResult]) -> list[PersonalResult]:
    """People and bots are on different ladders, so a match between the two is on neither."""
    managers = User.objects.filter(pk__in=[each.manager_id for each in results])
    bots = set(managers.filter(is_bot=True).values_list("pk", flat=True))
    return [
        each
        for each in results
        if not each.rival_id or (each.rival_id in bots) == (each.manager_id in bots)
    ]


def _locked(user_ids: set[int]) -> dict[int, Rating]:
    """In one order, since two leagues that share people may be settled at the same moment."""
    new = [Rating(manager_id=pk) for pk in sorted(user_ids)]
    Rating.objects.bulk_create(new, ignore_conflicts=True)
    rows = Rating.objects.select_for_update().filter(manager__in=user_ids).order_by("manager")
    return {each.manager_id: each for each in rows}


def _move(rating: Rating, rival: ladder.Rival, gained: float, week: date) -> bool:
    """False if the rival was too far below him to count."""
    before, weekly = rating.estimate, ladder.after(rating.estimate_for(week), rival, gained)
    rating.value, rating.deviation, rating.matches = ladder.after(before, rival, gained)
    rating.week, (rating.week_value, rating.week_deviation, rating.week_matches) = week, weekly
    return rating.estimate != before
