"""A page of a manager's news, round by round, with each match's headline."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from leagues.models import Achievement, Club, News, Round
from leagues.reports.chronicles import Article, Chronicle


class Edition(NamedTuple):
    """One round's news."""

    round: Round
    result: News | None
    article: Article | None  # None while its score is hidden
    others: list[News]
    achievements: list[Achievement]

    @property
    def is_new(self) -> bool:
        return not (self.result or self.others[0]).read

    @property
    def came_at(self) -> datetime:
        return (self.result or self.others[0]).created_at


def editions(club: Club, items: Sequence[News], hide_scores: bool) -> list[Edition]:
    """A headline or an achievement would give a hidden score away, so they wait with it."""
    shown = {item.fixture_id for item in items if item.revealed or not hide_scores}
    articles: dict[int, Article] = {}
    for season in {item.round.season for item in items if item.fixture_id in shown}:
        chronicle = Chronicle(club, season)
        played = [game for game in chronicle.played if game.fixture_id in shown]
        articles |= {article.fixture.pk: article for article in chronicle.articles(played)}
    earned = list(Achievement.objects.filter(manager=club.manager_id, room=club.league.room_id))
    printed = []
    for round, group in groupby(items, key=lambda item: item.round):
        news = list(group)
        result = next((item for item in news if item.fixture_id), None)
        article = articles.get(result.fixture_id or 0) if result else None
        date = round.season.number, round.number
        achievements = [
            each for each in earned if article and (each.season_number, each.round_number) == date
        ]
        others = [item for item in news if item is not result]
        printed.append(Edition(round, result, article, others, achievements))
    return printed
