"""A stored competition, read into the plain form that its shape works on."""

from leagues.models import Competition
from leagues.rules.shapes.base import Outcome, Progress


def progress(competition: Competition) -> Progress:
    season = competition.season
    places = list(competition.draw.values_list("club", flat=True))
    entries = season.entries.filter(club__in=places).order_by("lot")
    results = competition.fixtures.settled().order_by("slot")
    # By its dates, since a plate can have a first round of nothing but byes.
    dates = competition.rounds.exclude(settled_at=None).values_list("pk", flat=True)
    played: dict[int, list[Outcome]] = {date: [] for date in dates}
    for date, home, away, home_goals, away_goals, side in results.values_list(
        "round", "home", "away", "home_goals", "away_goals", "winner"
    ):
        winner = {"home": home, "away": away}.get(side)
        outcome = Outcome(home, away, home_goals or 0, away_goals or 0, winner)
        played.setdefault(date, []).append(outcome)
    by_lot = list(entries.values_list("club", flat=True))
    return Progress(places, season.league.legs, by_lot, list(played.values()))
