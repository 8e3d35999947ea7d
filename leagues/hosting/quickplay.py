"""Play now: a seat in a short live league, with whoever else has just arrived."""

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.text import slugify

from ftbl_site.accounts.models import User
from leagues.club.teamsheets import pick_teams
from leagues.hosting import founding, joining
from leagues.models import League
from matches.engine.formats import Rules
from matches.engine.setups import Format

CLUBS = 6
FOUNDERS_RANK = 3  # of his squad: good enough to win the league, but not without playing well
NAMES = ("Floodlight", "Sunday", "Lamplighters'", "Night Owl", "Terrace", "Turnstile", "Crossbar")

Stage = League.Stage


def play_now(user: User, rules: str = Rules.STANDARD, format: str = Format.WHEEL) -> League:
    try:
        return _seat(user, rules, format)
    except IntegrityError:
        return _seat(user, rules, format)  # somebody founded the next league a moment sooner


@transaction.atomic
def _seat(user: User, rules: str, format: str) -> League:
    quick = League.objects.filter(kind=League.Kind.QUICK, rules=rules, format=format)
    quick = quick.order_by("-pk")
    if own := quick.filter(clubs__manager=user).exclude(stage=Stage.FINISHED).first():
        return own
    newest = quick.first()
    if newest and _admits_newcomers(League.objects.lock(newest.pk)):
        joining.join(newest, user)
        return newest
    number = newest.pk + 1 if newest else 0
    name = f"{NAMES[number % len(NAMES)]} League"
    plan = founding.Plan(name, CLUBS, format, legs=1, kind=League.Kind.QUICK, rules=rules)
    # All who would found it at one moment choose the same slug, so only one of them can.
    league = founding.found_league(plan, slug=slugify(f"{name} {rules} {format} {number}"))
    founding.start(league)
    sheets = pick_teams(league.clubs.all())
    strongest_first = sorted(sheets, key=lambda club: -sheets[club].strength)
    joining.join(league, user, strongest_first[FOUNDERS_RANK - 1])
    return league


def _admits_newcomers(league: League) -> bool:
    """Until its second round kicks off."""
    later = Q(number__gt=1) | Q(rounds__number=2, rounds__kicked_off_at__isnull=False)
    return not league.seasons.filter(later).exists() and joining.has_room(league)
