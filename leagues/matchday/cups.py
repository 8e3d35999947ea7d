"""The cup of a league with several divisions: its ties, round by round."""

from dataclasses import dataclass

from leagues.models import Entry, Fixture, League, Round, Season
from leagues.rules.cup import neighbours
from matches.engine.setups import Format
from matches.engine.weather import WEATHERS


@dataclass(frozen=True)
class Seat:
    """One line of a tie in the bracket; without an entry, a winner still to be found."""

    entry: Entry | None
    goals: int | None = None
    through: bool = False


@dataclass(frozen=True)
class Tie:
    seats: list[Seat]  # one, for a bye
    fixture: Fixture | None


def draw_ties(league: League, season: Season, cup_round: int) -> None:
    random = league.random("cup ties", season.number, cup_round)
    date = season.rounds.get(cup_round=cup_round)
    ties = []
    for slot, pair in enumerate(neighbours(places(season)[cup_round - 1])):
        if None not in pair:
            home, away = random.sample(pair, 2)
            passive = random.choice(WEATHERS) if league.format == Format.WHEEL else None
            ties.append(Fixture(round=date, slot=slot, home_id=home, away_id=away, passive=passive))
    Fixture.objects.bulk_create(ties)


def advance(league: League, played: Round) -> None:
    season = league.season
    assert season
    assert played.cup_round
    still_in = places(season)[played.cup_round]
    if len(still_in) > 1:
        draw_ties(league, season, played.cup_round + 1)
    else:
        season.cup_winner_id = still_in[0]
        season.save(update_fields=["cup_winner"])


def places(season: Season) -> list[list[int | None]]:
    """The bracket's club ids before each round and after the last; None until known."""
    ties = Fixture.objects.filter(round__season=season, division=None).select_related("round")
    winners = {(tie.round.cup_round, tie.slot): tie.winner_id for tie in ties}
    columns: list[list[int | None]] = [season.bracket]
    while len(columns[-1]) > 1:
        cup_round = len(columns)
        columns.append(
            [
                first if cup_round == 1 and second is None else winners.get((cup_round, slot))
                for slot, (first, second) in enumerate(neighbours(columns[-1]))
            ]
        )
    return columns


def bracket(season: Season) -> list[tuple[Round, list[Tie]]]:
    entries = {entry.club_id: entry for entry in season.entries.select_related("club")}
    ties = Fixture.objects.filter(round__season=season, division=None)
    fixtures = {(tie.round_id, tie.slot): tie for tie in ties}

    def tie(date: Round, slot: int, pair: tuple[int | None, int | None]) -> Tie:
        if fixture := fixtures.get((date.pk, slot)):
            sides = ((fixture.home_id, fixture.home_goals), (fixture.away_id, fixture.away_goals))
            seats = [Seat(entries[club], goals, club == fixture.winner_id) for club, goals in sides]
            return Tie(seats, fixture)
        clubs = pair[:1] if date.cup_round == 1 else pair
        return Tie([Seat(entries[club] if club else None) for club in clubs], None)

    dates = season.rounds.exclude(cup_round=None)
    return [
        (date, [tie(date, slot, pair) for slot, pair in enumerate(neighbours(column))])
        for date, column in zip(dates, places(season), strict=False)
    ]
