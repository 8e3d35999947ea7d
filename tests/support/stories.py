"""Matches and tables for the pure rules of a story, with no database."""

from leagues.rules.story.games import Game, Goal
from leagues.rules.story.races import Prize, Race
from leagues.rules.table import Line

US, THEM = 1, 2
CUTOFFS = {Prize.TITLE: 1, Prize.PROMOTION: 2, Prize.SAFETY: 5}


def game(scored, conceded, **details):
    facts = {"fixture_id": 1, "season": 1, "round": 1, "opponent_id": THEM, "opponent": "York"}
    facts |= {"at_home": True, "won": scored > conceded, "lost": scored < conceded}
    return Game(scored=scored, conceded=conceded, **facts | details)


def games(letters):
    """As in "WWDL"."""
    scores = {"W": (1, 0), "D": (0, 0), "L": (0, 1)}
    return [game(*scores[letter], round=number) for number, letter in enumerate(letters, 1)]


def goals(order):
    """As in "TTUUU": theirs and ours. Each of ours has a scorer of its own."""
    return [Goal(each == "U", f"Al Scorer{number}") for number, each in enumerate(order)]


def race(points, left, cutoffs=CUTOFFS, matches=20):
    """`points` are by club, from the top of the table down."""
    lines = []
    for place, (club, total) in enumerate(points.items(), 1):
        won, drawn = divmod(total, 3)
        lines.append(Line(club, place, won, drawn, lost=matches - left - won - drawn))
    return Race(lines, US, matches, cutoffs)
