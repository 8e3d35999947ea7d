"""The column headings that are understood, whatever their case, spaces and punctuation."""

import re
from collections.abc import Iterable
from enum import StrEnum

from ftbl_site.names import search_key


class Column(StrEnum):
    NAME = "club's name"
    DIVISION = "division"
    COMPETITION = "competition"
    PLACE = "place"
    RATING = "rating"
    HOME = "home club"
    AWAY = "away club"
    SCORE = "score"
    HOME_GOALS = "home goals"
    AWAY_GOALS = "away goals"


_HEADINGS = {
    Column.NAME: "name names club clubs clubname team teams teamname squad"
    " verein mannschaft equipo equipe squadra clube klub",
    Column.DIVISION: "division div tier",
    Column.COMPETITION: "competition comp league group conference",
    Column.PLACE: "pos position place rank rk",
    Column.RATING: "rating strength elo",
    Column.HOME: "team1 home hometeam homeclub hometeamname heim domicile mandante",
    Column.AWAY: "team2 away awayteam awayclub awayteamname visitor gast exterieur visitante",
    Column.SCORE: "ft score fulltime result ergebnis resultat resultado placar",
    Column.HOME_GOALS: "fthg hg hgoal homegoal homegoals homescore score1",
    Column.AWAY_GOALS: "ftag ag vgoal awaygoal awaygoals awayscore score2",
}
_COLUMNS = {word: column for column, words in _HEADINGS.items() for word in words.split()}
UNDERSTOOD = "“Name,Division,Rating”, “Home,Score,Away” or “Home,Away,Home goals,Away goals”"


def recognise(heading: str) -> Column | None:
    return _COLUMNS.get(_word(heading))


def columns_of(cells: Iterable[str]) -> list[Column | None]:
    words = [*map(_word, cells)]
    # HT is the half-time score, unless it stands beside AT.
    known = _COLUMNS | {"ht": Column.HOME, "at": Column.AWAY} if "at" in words else _COLUMNS
    return [known.get(word) for word in words]


def is_header(cells: Iterable[str]) -> bool:
    columns = set(columns_of(cells))
    return Column.NAME in columns or {Column.HOME, Column.AWAY} <= columns


def _word(heading: str) -> str:
    without_remark = heading.partition("(")[0][:40]
    return re.sub(r"[\W_]", "", search_key(without_remark))
