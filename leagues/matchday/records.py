"""Adding to people's lasting records: a result for each match, and each season's honours."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from django.db.models import prefetch_related_objects

from ftbl_site.bulk import save_all
from leagues.ladder import rating
from leagues.models import Entry, Fixture, League, PersonalResult, Season, Tenure, Trophy
from leagues.reports.history import trophies_of
from leagues.rules.rule_sets import RULE_SETS
from matches.engine.teams import Side
from matches.engine.touchline import call_tally
from matches.models import Match, Room

# A match that has been played, and the ids of the people at home and away. None is a robot.
Meeting = tuple[Match, int | None, int | None]


def note_results(room: Room, meetings: Iterable[Meeting]) -> None:
    PersonalResult.objects.bulk_create(
        result for meeting in meetings for result in _results(room, *meeting)
    )


def note_round(league: League, fixtures: Sequence[Fixture]) -> None:
    people = _managers(each.tenure_id(side) for each in fixtures for side in Side)
    if not people:
        return
    results = []
    for fixture in fixtures:
        assert fixture.match
        home, away = people.get(fixture.home_tenure_id), people.get(fixture.away_tenure_id)
        for result in _results(league.room, fixture.match, home, away):
            gained = fixture.home_by_calls if result.manager_id == home else fixture.away_by_calls
            result.by_calls = gained or 0
            results.append(result)
    rating.rate(league, results)
    PersonalResult.objects.bulk_create(results)


def award_honours(league: League, season: Season, entries: Sequence[Entry]) -> None:
    """To whoever had the club for more than half of its matches, even if he has since left."""
    in_charge = defaultdict(list)
    fixtures = Fixture.objects.filter(round__season=season).order_by("round__number")
    for home, home_tenure, away, away_tenure in fixtures.values_list(
        "home", "home_tenure", "away", "away_tenure"
    ):
        in_charge[home].append(home_tenure)
        in_charge[away].append(away_tenure)
    people = _managers(tenure for each in in_charge.values() for tenure in each)
    prefetch_related_objects([season], "competitions")
    trophies = []
    for entry in entries:
        tenures = in_charge[entry.club_id]
        ((person, matches),) = Counter(map(people.get, tenures)).most_common(1)
        if person and 2 * matches > len(tenures):
            entry.tenure_id = next(each for each in reversed(tenures) if people.get(each) == person)
            for trophy in trophies_of(entry):
                trophy.manager_id, trophy.tenure_id = person, entry.tenure_id
                trophy.room, trophy.public = league.room, league.room.public
                trophies.append(trophy)
    save_all(Entry, [entry for entry in entries if entry.tenure_id], ["tenure"])
    Trophy.objects.bulk_create(trophies)


def _managers(tenure_ids: Iterable[int | None]) -> dict[int | None, int]:
    tenures = Tenure.objects.filter(pk__in={each for each in tenure_ids if each})
    return dict(tenures.values_list("pk", "manager"))


def _results(
    room: Room, match: Match, home: int | None, away: int | None
) -> Iterator[PersonalResult]:
    assert match.timeline
    assert match.ends_at
    score, has_calls = match.timeline[-1]["score"], RULE_SETS[match.rules].has_calls
    for side, person, rival in (Side.HOME, home, away), (Side.AWAY, away, home):
        if person:
            yield PersonalResult(
                manager_id=person,
                rival_id=rival,
                match=match,
                room=room,
                public=room.public,
                scored=score[side],
                conceded=score[side.other],
                tally=call_tally(match.timeline, side) if has_calls else None,
                ended_at=match.ends_at,
            )
