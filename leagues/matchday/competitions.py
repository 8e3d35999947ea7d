"""A season's competitions: drawing them, pairing their rounds and naming their winners."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from leagues.models import Competition, DrawPlace, Fixture, League, Round, Season
from leagues.rules.schedule import lay_out
from leagues.rules.shapes import SHAPES
from leagues.rules.shapes.base import Outcome, Progress

CUP = "cup"


def draw(league: League, season: Season, divisions: Sequence[Sequence[int]]) -> None:
    """`divisions` are club ids, from the top division down and the strongest club first."""
    shape, cup = SHAPES[league.shape], SHAPES[CUP]
    everyone = [club for clubs in divisions for club in clubs]
    layout = lay_out(
        [shape.rounds(len(clubs), league.legs) for clubs in divisions],
        cup.rounds(len(everyone), league.legs) if league.has_cup else 0,
    )
    rounds = _rounds(season, league.shape, layout.shared) | _rounds(season, CUP, layout.cup)
    Round.objects.bulk_create(rounds[date] for date in sorted(rounds))
    random = league.random("schedule", season.number)
    for division, (clubs, dates) in enumerate(zip(divisions, layout.divisions, strict=True), 1):
        competition = season.competitions.create(shape=league.shape, division=division)
        _open(league, competition, shape.draw(clubs, random), [rounds[date] for date in dates])
    if layout.cup:
        places = cup.draw(everyone, league.random("cup", season.number))
        competition = season.competitions.create(shape=CUP)
        _open(league, competition, places, [rounds[date] for date in layout.cup])


def advance(league: League, played: Round) -> None:
    """After `played` is settled, move on each competition that has run out of fixtures."""
    for competition in played.competitions.filter(paired_until=played.number):
        if competition.rounds.filter(number__gt=played.number).exists():
            pair(league, competition)
        else:
            competition.winner_id = competition.shape_rules.winner(progress(competition))
            competition.save(update_fields=["winner"])


def pair(league: League, competition: Competition) -> None:
    """Make the fixtures of as many more rounds as its shape can pair."""
    season, so_far = competition.season, progress(competition)
    dates = list(competition.rounds.filter(number__gt=competition.paired_until))
    purpose = [f"{competition.shape} ties", str(season.number), str(len(so_far.rounds) + 1)]
    random = league.random(*purpose, *filter(None, [competition.division]))
    weathers = _weathers(league, competition, so_far, random)
    taken = Counter(Fixture.objects.filter(round__in=dates).values_list("round", flat=True))
    fixtures = []
    for date, pairings in zip(dates, competition.shape_rules.pair(so_far, random), strict=False):
        for slot, (home, away) in enumerate(pairings, taken[date.pk]):
            fixture = Fixture(competition=competition, round=date, slot=slot)
            fixture.home_id, fixture.away_id, fixture.passive = home, away, next(weathers)
            fixtures.append(fixture)
        competition.paired_until = date.number
    Fixture.objects.bulk_create(fixtures)
    competition.save(update_fields=["paired_until"])


def progress(competition: Competition) -> Progress:
    season = competition.season
    places = list(competition.draw.values_list("club", flat=True))
    entries = season.entries.filter(club__in=places).order_by("lot")
    played = defaultdict(list)
    for fixture in competition.fixtures.settled().order_by("round__number", "slot"):
        goals = fixture.home_goals or 0, fixture.away_goals or 0
        outcome = Outcome(fixture.home_id, fixture.away_id, *goals, fixture.winner_id)
        played[fixture.round_id].append(outcome)
    by_lot = list(entries.values_list("club", flat=True))
    return Progress(places, season.league.legs, by_lot, list(played.values()))


def _rounds(season: Season, shape: str, dates: Sequence[int]) -> dict[int, Round]:
    return {
        date: Round(season=season, number=date + 1, shape=shape, step=step, steps=len(dates))
        for step, date in enumerate(dates, 1)
    }


def _open(
    league: League, competition: Competition, places: Sequence[int | None], rounds: list[Round]
) -> None:
    competition.rounds.add(*rounds)
    DrawPlace.objects.bulk_create(
        DrawPlace(competition=competition, position=position, club_id=club)
        for position, club in enumerate(places)
    )
    pair(league, competition)


def _weathers(
    league: League, competition: Competition, so_far: Progress, random: Random
) -> Iterator[int | None]:
    if competition.shape_rules.knockout:
        return (league.format_rules.tie_weather(random) for _ in count())
    # The whole stock is dealt each time, in the same order, and those already used are passed over.
    dealer = league.random("weather", competition.season.number, competition.division or 0)
    stock = league.format_rules.championship_weathers(competition.table_matches, dealer)
    return islice(stock, sum(map(len, so_far.rounds)), None)
