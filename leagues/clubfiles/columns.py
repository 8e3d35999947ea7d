"""The column headings that are understood, whatever their case, spaces and punctuation."""

import re
from collections.abc import Iterable
from enum import StrEnum


class Column(StrEnum):
    NAME = "club's name"
    DIVISION = "division"
    RATING = "rating"
    HOME = "home club"
    AWAY = "away club"
    SCORE = "score"
    HOME_GOALS = "home goals"
    AWAY_GOALS = "away goals"


_HEADINGS = {
    Column.NAME: "name names club clubs clubname team teams teamname",
    Column.DIVISION: "division div tier",
    Column.RATING: "rating strength elo",
    Column.HOME: "team1 home hometeam homeclub",
    Column.AWAY: "team2 away awayteam awayclub",
    Column.SCORE: "ft score fulltime result",
    Column.HOME_GOALS: "fthg hg homegoals homescore",
    Column.AWAY_GOALS: "ftag ag awaygoals awayscore",
}
_COLUMNS = {word: column for column, words in _HEADINGS.items() for word in words.split()}


def recognise(heading: str) -> Column | None:
    without_remark = heading.partition("(")[0]
    return _COLUMNS.get(re.sub(r"[\W_]", "", without_remark.casefold()))


def is_header(cells: Iterable[str]) -> bool:
    columns = set(map(recognise, cells))
    return Column.NAME in columns or {Column.HOME, Column.AWAY} <= columns
