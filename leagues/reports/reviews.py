"""Looking back on one club's season."""

from dataclasses import dataclass
from functools import cached_property

from leagues.models import Achievement, Player
from leagues.reports import awards
from leagues.reports.campaigns import Campaign
from leagues.reports.chronicles import Article, Chronicle
from leagues.reports.club_records import Record
from leagues.rules.story import games, reviews
from leagues.rules.table import Line

GREAT_DAYS = 5
IN_THE_PHOTO = 11


@dataclass(frozen=True)
class Review:
    chronicle: Chronicle

    @property
    def is_over(self) -> bool:
        return self.chronicle.season.finished_at is not None

    @cached_property
    def campaign(self) -> Campaign:
        return Campaign(self.chronicle.club, self.chronicle.season)

    @cached_property
    def ending(self) -> reviews.Ending | None:
        return reviews.ending(self.year) if self.is_over else None

    @property
    def summary(self) -> str:
        return reviews.summary(self.year)

    @property
    def tally(self) -> Line[int]:
        """Its league matches, or all of them where it had none."""
        played = self.chronicle.played
        return games.tally(games.in_league(played) or played)

    @cached_property
    def achievements(self) -> list[Achievement]:
        """Those that its manager first earned in this season."""
        season, tenure = self.chronicle.season, self.chronicle.entry.tenure
        if tenure is None:
            return []
        earned = Achievement.objects.filter(manager=tenure.manager_id, room=season.league.room_id)
        return list(earned.filter(season_number=season.number).order_by("pk"))

    @cached_property
    def paragraphs(self) -> list[str]:
        return reviews.paragraphs(self.year) if self.is_over else []

    @property
    def photo(self) -> list[Player]:
        return self.chronicle.squad[:IN_THE_PHOTO]

    @cached_property
    def great_days(self) -> list[Article]:
        """The weightiest headlines, in the order that they came, and no two of a kind."""
        one_of_each: dict[str, Article] = {}
        for article in sorted(
            self.chronicle.articles(self.chronicle.played), key=_weight, reverse=True
        ):
            one_of_each.setdefault(article.headline.angle, article)
        chosen = list(one_of_each.values())[:GREAT_DAYS]
        return sorted(chosen, key=lambda article: article.headline.game.round)

    @cached_property
    def ceremony(self) -> awards.Ceremony | None:
        return awards.ceremony(self.chronicle.season, self.chronicle.entry.division)

    @cached_property
    def records_set(self) -> list[Record]:
        """In a first season everything is a record, so it has none."""
        chronicle, number = self.chronicle, self.chronicle.season.number
        if len(chronicle.played) == len(chronicle.all_time):
            return []
        return [record for record in chronicle.records if record.season == number]

    @cached_property
    def year(self) -> reviews.Year:
        chronicle, entry, scorer = self.chronicle, self.chronicle.entry, self.campaign.top_scorer
        races = (chronicle.race(game.round) for game in games.in_league(chronicle.played))
        return reviews.Year(
            club=chronicle.club.name,
            division=entry.division,
            next_division=entry.next_division or entry.division,
            seeding=entry.seeding,
            played=chronicle.played,
            races=[race for race in races if race],
            eve=chronicle.eve_of_last_day,
            backstory=chronicle.backstory,
            final=chronicle.race(),
            names=chronicle.names,
            rival=chronicle.rival.club,
            top_scorer=(scorer.player.name, scorer.goals + scorer.cup_goals) if scorer else None,
        )


def _weight(article: Article) -> tuple[int, int]:
    return article.headline.weight, abs(article.headline.game.margin)
