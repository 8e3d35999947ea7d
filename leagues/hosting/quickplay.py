"""Play now: a seat in a short live league, with whoever else has just arrived."""

from contextlib import suppress
from dataclasses import replace

from django.db import IntegrityError, transaction
from django.db.models import Max, Q, QuerySet
from django.utils.text import slugify

from ftbl_site.accounts.models import User
from leagues.club.teamsheets import pick_teams
from leagues.hosting import founding, joining
from leagues.ladder import rating
from leagues.models import League
from leagues.rules.pyramid import LEVELS
from leagues.rules.rule_sets import RULE_SETS
from matches.engine.formats import Rules
from matches.engine.setups import Format

CLUBS = 6
TRIES = 10
FOUNDERS_RANK = 3  # of his squad: good enough to win the league, but not without playing well
NAMES = ("Floodlight", "Sunday", "Lamplighters'", "Night Owl", "Terrace", "Turnstile", "Crossbar")

Stage = League.Stage


def play_now(user: User, rules: str = Rules.STANDARD, format: str = Format.WHEEL) -> League:
    # Somebody may found the next league a moment sooner, and in a crowd it may fill as quickly.
    for _ in range(TRIES - 1):
        with suppress(IntegrityError):
            return _seat(user, rules, format)
    return _seat(user, rules, format)


@transaction.atomic
def _seat(user: User, rules: str, format: str) -> League:
    quick = League.objects.filter(kind=League.Kind.QUICK, rules=rules, format=format)
    quick = quick.filter(admits_bots=user.is_bot).order_by("-pk")
    if own := quick.filter(clubs__manager=user).exclude(stage=Stage.FINISHED).first():
        return own
    level = rating.level_of(user) if RULE_SETS[rules].has_calls else LEVELS[0]
    newest = quick.values_list("pk", flat=True).first()  # first, so that no later one is missed
    if suitable := _open_league(quick, level):
        joining.join(suitable, user)
        return suitable
    number = newest + 1 if newest else 0
    name = f"{NAMES[number % len(NAMES)]} League"
    plan = founding.Plan(
        name, CLUBS, format, legs=1, level=level, kind=League.Kind.QUICK, rules=rules
    )
    if user.is_bot:
        name = f"Bots' {name}"
        plan = replace(plan, name=name, admits_bots=True)
    # All who would found it at one moment choose the same slug, so only one of them can.
    league = founding.found_league(plan, slug=slugify(f"{name} {rules} {format} {level} {number}"))
    founding.start(league)
    sheets = pick_teams(league.clubs.all())
    strongest_first = sorted(sheets, key=lambda club: -sheets[club].strength)
    joining.join(league, user, strongest_first[FOUNDERS_RANK - 1])
    return league


def _open_league(quick: QuerySet[League], level: int) -> League | None:
    """The newest of his own level, or else of one beside it."""
    young = quick.filter(Q(season=None) | Q(season__number=1, round_number__lte=2))
    beside = young.filter(level__range=(level - 1, level + 1))
    newest = dict(beside.order_by().values_list("level").annotate(Max("pk")))
    # In the order of their ids, so that two people of different levels cannot deadlock.
    locked = [League.objects.lock(pk) for pk in sorted(newest.values())]
    open_ones = filter(_admits_newcomers, locked)
    return min(open_ones, key=lambda league: abs(league.level - level), default=None)


def _admits_newcomers(league: League) -> bool:
    """Until its second round kicks off."""
    later = Q(number__gt=1) | Q(rounds__number=2, rounds__kicked_off_at__isnull=False)
    return not league.seasons.filter(later).exists() and joining.has_free_club(league)
