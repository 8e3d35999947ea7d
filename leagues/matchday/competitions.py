"""A season's competitions: drawing them, pairing their rounds and naming their winners."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from typing import NamedTuple

from django.db.models import QuerySet

from ftbl_site.bulk import insert_all, save_all
from ftbl_site.prepared import Parameter, prepared
from leagues.models import Competition, DrawPlace, Fixture, League, Round, Season
from leagues.reports.progress import progress
from leagues.rules.cup import draw_bracket
from leagues.rules.schedule import lay_out
from leagues.rules.shapes import CUP
from leagues.rules.shapes.base import Progress, Sequel, Source

Places = Sequence[int | None]  # club ids, as a shape has drawn them


class _Paired(NamedTuple):
    """A new `Fixture` as plain values."""

    competition_id: int
    round_id: int
    slot: int
    home_id: int
    away_id: int
    passive: int | None


def draw_places(league: League, season: Season, divisions: Sequence[Sequence[int]]) -> list[Places]:
    """`divisions` are club ids, from the top division down and the strongest club first."""
    random = league.random("schedule", season.number)
    return [season.shape_rules.draw(clubs, random) for clubs in divisions]


def begin(
    league: League, season: Season, divisions: Sequence[Sequence[int]], draws: Sequence[Places]
) -> None:
    """Store the calendar and every competition, and pair all that can be paired."""
    layout = lay_out(season.shape, [*map(len, divisions)], league.legs, season.play_offs)
    rounds = Round.objects.bulk_create(
        Round(season=season, number=number, **day._asdict())
        for number, day in enumerate(layout.days, 1)
    )
    for division, (places, plan) in enumerate(zip(draws, layout.divisions, strict=True), 1):
        opener = season.competitions.create(
            shape=season.shape, division=None if season.shape_rules.knockout else division
        )
        _open(league, opener, places, [rounds[date] for date in plan.dates])
        for sequel, dates in plan.sequels:
            _await_results(opener, sequel, [rounds[date] for date in dates])
    if layout.cup:
        highest_first = [club for clubs in divisions for club in clubs]
        places = draw_bracket(highest_first, league.random("cup", season.number))
        cup = season.competitions.create(shape=CUP)
        _open(league, cup, places, [rounds[date] for date in layout.cup])


def advance(league: League, played: Round) -> None:
    """After `played` is settled, move on each competition that has run out of fixtures."""
    for competition in _run_out(played.pk, played.number):
        competition.season = played.season
        if competition.rounds.filter(number__gt=played.number).exists():
            pair(league, competition)
        else:
            competition.winner_id = competition.shape_rules.winner(progress(competition))
            competition.save(update_fields=["winner"])
        _feed_sequels(league, competition)


def pair(league: League, competition: Competition) -> None:
    """Make the fixtures of as many more rounds as its shape can pair."""
    season, so_far = competition.season, progress(competition)
    dates = list(competition.rounds.filter(number__gt=competition.paired_until))
    purpose = [f"{competition.shape} ties", str(season.number), str(len(so_far.rounds) + 1)]
    random = league.random(*purpose, *filter(None, [(competition.follows or competition).division]))
    weathers = _weathers(league, competition, so_far, random)
    taken = Counter(Fixture.objects.filter(round__in=dates).values_list("round", flat=True))
    fixtures = []
    for date, pairings in zip(dates, competition.shape_rules.pair(so_far, random), strict=False):
        for slot, (home, away) in enumerate(pairings, taken[date.pk]):
            fixtures.append(_Paired(competition.pk, date.pk, slot, home, away, next(weathers)))
        competition.paired_until = date.number
    insert_all(Fixture, fixtures, _Paired._fields)
    competition.save(update_fields=["paired_until"])


def _open(league: League, competition: Competition, places: Places, rounds: list[Round]) -> None:
    competition.rounds.add(*rounds)
    DrawPlace.objects.bulk_create(
        DrawPlace(competition=competition, position=position, club_id=club)
        for position, club in enumerate(places)
    )
    pair(league, competition)


def _await_results(opener: Competition, sequel: Sequel, rounds: list[Round]) -> None:
    competition = opener.sequels.create(season=opener.season, shape=sequel.shape)
    competition.rounds.add(*rounds)
    DrawPlace.objects.bulk_create(
        DrawPlace(competition=competition, position=position, source=source)
        for position, source in enumerate(sequel.places)
    )


def _feed_sequels(league: League, competition: Competition) -> None:
    """Give them the clubs that its results have sent them, and begin any that were waiting."""
    awaited = DrawPlace.objects.filter(competition__follows=competition, club=None)
    if places := list(awaited.filter(source__isnull=False)):
        qualifiers = competition.shape_rules.qualifiers(progress(competition))
        for place in places:
            place.club_id = qualifiers.get(Source(*place.source or ()))
        save_all(DrawPlace, places, ["club"])
        if qualifiers:
            for sequel in competition.sequels.filter(paired_until=0):
                pair(league, sequel)


def _weathers(
    league: League, competition: Competition, so_far: Progress, random: Random
) -> Iterator[int | None]:
    if competition.shape_rules.knockout:
        return (league.format_rules.tie_weather(random) for _ in count())
    # The whole stock is dealt each time, in the same order, and those already used are passed over.
    dealer = league.random("weather", competition.season.number, competition.division or 0)
    stock = league.format_rules.championship_weathers(competition.table_matches, dealer)
    return islice(stock, sum(map(len, so_far.rounds)), None)


@prepared
def _run_out(round_id: Parameter, number: Parameter) -> QuerySet[Competition]:
    return Competition.objects.filter(rounds=round_id, paired_until=number)
