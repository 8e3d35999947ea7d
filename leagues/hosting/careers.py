"""Starting a career: one manager, at the bottom of the pyramid."""

from django.db import transaction

from ftbl_site.accounts.models import User
from leagues.hosting import founding, joining
from leagues.models import League
from leagues.rules.presets import PRESETS

PRESET = "england-2002"
STARTING_CLUBS = PRESETS[PRESET][-1]


@transaction.atomic
def start_career(user: User, format: str, level: int, club_name: str) -> League:
    plan = founding.Plan(
        name=f"{club_name} career",
        clubs=PRESETS[PRESET],
        format=format,
        public=False,
        management=True,
        level=level,
        kind=League.Kind.CAREER,
    )
    league = founding.found_league(plan, user)
    joining.join(league, user, league.clubs.get(name=club_name, division=league.divisions).pk)
    founding.start(league)
    return league
