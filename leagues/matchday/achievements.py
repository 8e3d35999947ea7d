"""Noting what people achieve in a round and in a season. Call these with the league locked."""

from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Q

from ftbl_site import clock
from leagues.club.results import Result
from leagues.models import Achievement, Club, Entry, Fixture, League, Round, Season, Tenure
from leagues.reports.chronicles import Chronicle, games_of, goals_of
from leagues.reports.reviews import Review
from leagues.rules.facilities import PLANS
from leagues.rules.story import achievements
from leagues.rules.story.achievements import Finish, Harvest
from leagues.rules.story.awards import BOOT


def after_round(league: League, played: Round, results: Sequence[Result]) -> None:
    """For those who had their club at kick-off, and have it still."""
    his = [
        result
        for result in results
        if result.club.tenure_id and result.club.tenure_id == result.fixture.tenure_id(result.side)
    ]
    if not (his and league.has_building):
        return
    tenures = [result.club.tenure_id for result in his]
    fixtures = Fixture.objects.filter(
        Q(home_tenure__in=tenures) | Q(away_tenure__in=tenures), round__season=played.season_id
    )
    seasons = games_of(fixtures, [result.club.pk for result in his])
    earned: list[Achievement] = []
    for result in his:
        club, so_far = result.club, seasons[result.club.pk]
        goals = goals_of(result.fixture.match, so_far[-1])
        kinds = achievements.in_a_match(so_far, goals, club.division - result.opponent.division)
        earned += _earned(league, club, club.manager_id, kinds, played.number)
    Achievement.objects.bulk_create(earned, ignore_conflicts=True)


def after_season(league: League, season: Season) -> None:
    """For those whom `records.award_honours` has credited with it."""
    if not league.has_building:
        return
    earned: list[Achievement] = []
    for entry in season.entries.exclude(tenure=None).select_related("club", "tenure"):
        assert entry.tenure
        review, manager = Review(Chronicle(entry.club, season)), entry.tenure.manager_id
        earlier = _earlier_seasons(season, manager)
        kinds = achievements.in_a_season(review.year, earlier, entry.club_id, _harvest(review))
        earned += _earned(league, entry.club, manager, kinds)
    Achievement.objects.bulk_create(earned, ignore_conflicts=True)


def _earlier_seasons(season: Season, manager: int) -> list[Finish]:
    entries = Entry.objects.filter(season__league=season.league_id, tenure__manager=manager)
    rows = entries.exclude(season=season).values_list(
        "season__number", "club", "division", "next_division", "tenure__ending"
    )
    return [
        Finish(number, club, division, next_division or division, ending == Tenure.Ending.SACKED)
        for number, club, division, next_division, ending in rows
    ]


def _harvest(review: Review) -> Harvest:
    club, ceremony = review.chronicle.club, review.ceremony
    graduates = review.chronicle.backstory.graduates
    return Harvest(
        golden_boot=bool(
            ceremony and any(each.title == BOOT and each.club == club for each in ceremony.singles)
        ),
        best_manager=bool(ceremony and ceremony.best_managed.club == club),
        graduate_matches=max((each.matches for each in graduates), default=0),
        top_facility=any(getattr(club, name) == len(plan.costs) for name, plan in PLANS.items()),
    )


def _earned(
    league: League, club: Club, manager: int | None, kinds: Iterable[str], round: int | None = None
) -> Iterator[Achievement]:
    assert league.season
    assert manager
    for kind in kinds:
        yield Achievement(
            manager_id=manager,
            kind=kind,
            room_id=league.room_id,
            public=league.room.public,
            club_name=club.name,
            league_name=league.name,
            season_number=league.season.number,
            round_number=round,
            won_at=clock.now(),
        )
