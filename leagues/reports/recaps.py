"""All that happened to a club while its manager skipped."""

from dataclasses import dataclass

from django.db.models import Sum

from leagues.models import Club, Fixture, News, Round
from leagues.reports.scoresheets import scoresheet

# Results have their own row, and the season's review tells of the summer and the board.
TOLD_ELSEWHERE = (News.Kind.RESULT, News.Kind.SQUAD, News.Kind.DIVIDEND, News.Kind.BOARD)


@dataclass(frozen=True)
class Outcome:
    fixture: Fixture
    opponent: Club
    letter: str  # W, D or L
    scored: int
    conceded: int


@dataclass(frozen=True)
class Recap:
    rounds: int
    outcomes: list[Outcome]
    place_before: int | None  # None before the club's first match
    place: int | None
    cash: int  # gained, or lost
    news: list[News]

    @property
    def tally(self) -> tuple[int, ...]:
        """Won, drawn and lost."""
        letters = [outcome.letter for outcome in self.outcomes]
        return tuple(map(letters.count, "WDL"))


def recap(club: Club) -> Recap | None:
    league = club.league
    if league.skipped_from is None or league.season is None:
        return None
    skipped = Round.objects.filter(
        season=league.season, number__gte=league.skipped_from, settled_at__isnull=False
    )
    if not (rounds := skipped.count()):
        return None
    fixtures = Fixture.objects.of(club).filter(round__in=skipped).order_by("round__number")
    news = club.news.filter(tenure=club.tenure_id, round__in=skipped)
    news = news.exclude(kind__in=TOLD_ELSEWHERE).select_related("round")
    lines = club.ledger.filter(
        season_number=league.season.number, round_number__gte=league.skipped_from
    )
    scores = scoresheet(league.season, league.season.entries.get(club=club).division)
    return Recap(
        rounds,
        [
            _outcome(club, each)
            for each in fixtures.select_related("home", "away", "round", "competition")
        ],
        scores.place(club.pk, after_round=league.skipped_from - 1),
        scores.place(club.pk),
        lines.aggregate(total=Sum("amount", default=0))["total"],
        # What it stopped for has a notice of its own.
        [item for item in news.order_by("pk") if item.facts not in league.stop_reasons],
    )


def _outcome(club: Club, fixture: Fixture) -> Outcome:
    goals = fixture.home_goals or 0, fixture.away_goals or 0
    scored, conceded = goals if fixture.home_id == club.pk else goals[::-1]
    return Outcome(fixture, fixture.opponent_of(club), fixture.letter_for(club), scored, conceded)
