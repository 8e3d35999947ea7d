"""A finished season's card: the winners, and the top of the table."""

from django.contrib.humanize.templatetags.humanize import ordinal

from ftbl_site.web.cards import ACCENT, MUTED, Card
from leagues.models import Season
from leagues.reports.people import name_in
from leagues.reports.standings import division_table

ROWS, TOP, ROW = 6, 125, 66


def season_card(season: Season, division: int) -> Card:
    league, standings = season.league, division_table(season, division)
    where = f" · Division {division}" if league.divisions > 1 else ""
    card, first = Card(f"{league.name}{where} · {season}"), standings[0]
    card.shirt(first.club.colours, 270, 250, 200)
    card.write(first.reached or "Champions", 270, 390, 30, ACCENT)
    card.write(first.club.name, 270, 440, 42, room=440)
    card.write(name_in(league, first.entry.manager), 270, 490, 30, MUTED, room=440)
    shown = standings[:ROWS]
    card.panel(540, TOP, 1140, TOP + ROW * len(shown) + 10)
    for row, standing in enumerate(shown):
        y = TOP + ROW * row + 38
        card.write(str(ordinal(standing.line.place)), 565, y, 26, MUTED, "lm")
        card.shirt(standing.club.colours, 660, y, 38)
        card.write(standing.club.name, 700, y, 30, anchor="lm", room=340)
        card.write("" if standing.reached else str(standing.line.points), 1115, y, 30, anchor="rm")
    return card
