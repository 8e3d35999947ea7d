"""Starting a career: one manager, at the bottom of the pyramid."""

from itertools import chain, count

from django.db import transaction

from ftbl_site.accounts.models import User
from leagues.hosting import founding, joining
from leagues.models import League
from leagues.rules.presets import PRESETS
from matches.engine.formats import Rules

PRESET = "england-2002"
STARTING_CLUBS = PRESETS[PRESET][-1]


@transaction.atomic
def start_career(
    user: User, format: str, level: int, club_name: str, rules: str = Rules.STANDARD
) -> League:
    plan = founding.Plan(
        name=_unused_name(user, f"{club_name} career"),
        clubs=PRESETS[PRESET],
        format=format,
        rules=rules,
        public=False,
        management=True,
        level=level,
        kind=League.Kind.CAREER,
    )
    league = founding.found_league(plan, user)
    joining.join(league, user, league.clubs.get(name=club_name, division=league.divisions).pk)
    founding.start(league)
    return league


def _unused_name(user: User, name: str) -> str:
    """A second career with one club is numbered, so that he can tell the two apart."""
    taken = set(user.owned_leagues.values_list("name", flat=True))
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in names if each not in taken)
