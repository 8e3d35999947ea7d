"""How the clubs are rated before a season. A board's target follows from it."""

from leagues.club.teamsheets import pick_teams, teamsheet
from leagues.models import Club, League


def strongest_first(league: League) -> list[list[int]]:
    """The ids of each division's clubs, from the top division down."""
    clubs = list(league.clubs.all())
    sheets = pick_teams(clubs)

    def strength(club: Club) -> float:
        # By his best side, or a manager could field his worst to be given an easy target.
        sheet = sheets[club.pk]
        return (sheet if club.is_robot else teamsheet(club, sheet.squad)).strength

    clubs.sort(key=strength, reverse=True)
    divisions = range(1, league.divisions + 1)
    return [[club.pk for club in clubs if club.division == number] for number in divisions]
