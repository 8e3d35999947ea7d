"""Reading what went on away from the pitch in one club's season."""

from collections.abc import Iterator, Sequence

from leagues.models import Appraisal, Club, LedgerLine, PlayerSeason, Season, Tenure
from leagues.reports.people import name_in
from leagues.rules import happenings
from leagues.rules.facilities import PLANS
from leagues.rules.story.backstory import Backstory, Graduate, Job, Transfer
from leagues.rules.story.games import Game

Kind = LedgerLine.Kind
# Somebody who chooses a club also leaves the one that he was dealt, which was never a job.
JOB_ENDINGS = (Tenure.Ending.SACKED, Tenure.Ending.MOVED)


def backstory(
    club: Club, season: Season, spells: Sequence[PlayerSeason], all_time: Sequence[Game]
) -> Backstory:
    """`spells` are its players' in the season, and `all_time` its matches up to the last of it."""
    signings, sales, built = [], [], {}
    lines = club.ledger.filter(
        season_number=season.number, kind__in=(Kind.PURCHASE, Kind.SALE, Kind.BUILDING)
    )
    for facts, round in lines.order_by("pk").values_list("facts", "round_number"):
        match happenings.read(facts) if facts else None:
            case happenings.Signed(player, seller, fee):
                signings.append(Transfer(player, seller, fee, round))
            case happenings.Sold(player, buyer, fee):
                sales.append(Transfer(player, buyer, fee, round))
            case happenings.Built(facility, level):
                built[PLANS[facility].name] = level
    own = set(club.prospects.values_list("player", flat=True))
    graduates = [
        Graduate(spell.player.name, spell.player_then.age, spell.appearances)
        for spell in spells
        if spell.player_id in own
    ]
    return Backstory(signings, sales, built, graduates, dict(_jobs(season, all_time)))


def _jobs(season: Season, all_time: Sequence[Game]) -> Iterator[tuple[int | None, Job]]:
    now = {game.tenure for game in all_time if game.season == season.number and game.tenure}
    if not now:
        return
    before = {game.tenure for game in all_time if game.season < season.number}
    everyone = Tenure.objects.filter(club__league=season.league_id)
    tenures = list(everyone.select_related("club", "manager").order_by("pk"))
    meetings = Appraisal.objects.filter(tenure__in=now, entry__season__number__lte=season.number)
    outcomes = {
        (tenure, number): outcome
        for tenure, number, outcome in meetings.values_list(
            "tenure", "entry__season__number", "outcome"
        )
    }
    for tenure in (each for each in tenures if each.pk in now):
        earlier = {
            each.club_id: each.club.name
            for each in tenures
            if each.manager_id == tenure.manager_id
            and each.pk < tenure.pk
            and each.club_id != tenure.club_id
            and each.ending in JOB_ENDINGS
        }
        yield (
            tenure.pk,
            Job(
                manager=name_in(season.league, tenure.manager),
                earlier_clubs=earlier,
                is_new=bool(earlier) and tenure.pk not in before,
                warned=outcomes.get((tenure.pk, season.number - 1)) == Appraisal.Outcome.WARNED,
                outcome=outcomes.get((tenure.pk, season.number), ""),
            ),
        )
