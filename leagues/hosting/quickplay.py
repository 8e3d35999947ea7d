"""Play now: a seat in a short live league, with whoever else has just arrived."""

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.text import slugify

from ftbl_site.accounts.models import User
from leagues.hosting import founding, joining
from leagues.models import League
from matches.engine.formats import Rules

CLUBS = 6
NAMES = ("Floodlight", "Sunday", "Lamplighters'", "Night Owl", "Terrace", "Turnstile", "Crossbar")

Stage = League.Stage


def play_now(user: User, rules: str = Rules.STANDARD) -> League:
    try:
        return _seat(user, rules)
    except IntegrityError:
        return _seat(user, rules)  # somebody founded the next league a moment sooner


@transaction.atomic
def _seat(user: User, rules: str) -> League:
    quick = League.objects.filter(kind=League.Kind.QUICK, rules=rules).order_by("-pk")
    if own := quick.filter(clubs__manager=user).exclude(stage=Stage.FINISHED).first():
        return own
    newest = quick.first()
    if newest and _admits_newcomers(League.objects.lock(newest.pk)):
        joining.join(newest, user)
        return newest
    number = newest.pk + 1 if newest else 0
    name = f"{NAMES[number % len(NAMES)]} League"
    plan = founding.Plan(name, CLUBS, legs=1, kind=League.Kind.QUICK, rules=rules)
    # All who would found it at one moment choose the same slug, so only one of them can.
    league = founding.found_league(plan, slug=f"{slugify(name)}-{rules}-{number}")
    joining.join(league, user)
    founding.start(league)
    return league


def _admits_newcomers(league: League) -> bool:
    """Until its second round kicks off."""
    later = Q(number__gt=1) | Q(rounds__number=2, rounds__kicked_off_at__isnull=False)
    return not league.seasons.filter(later).exists() and joining.has_room(league)
