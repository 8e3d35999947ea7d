"""What one person's phone shows at a party."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from leagues.access import club_of
from leagues.field.briefings import Briefing
from leagues.field.dugout import Dugout
from leagues.matchday import deadlines
from leagues.models import Club, Fixture, League, Party, Partygoer
from leagues.parties import leading, seating
from leagues.reports.brackets import tables
from leagues.reports.standings import Standing, all_standings
from leagues.rules.formats import FORMATS, LeagueFormat
from leagues.rules.paces.party import SHORTEST_WAIT
from leagues.rules.schedule import count_rounds
from leagues.rules.season_length import live_length
from leagues.rules.shapes import OFFERED
from leagues.rules.shapes.base import Shape

Stage = League.Stage


class Game(NamedTuple):
    """Something that the lead can start, and how long it would take in each format."""

    name: str
    shape: Shape
    lengths: dict[str, str]


@dataclass
class Controller:
    league: League
    goer: Partygoer

    @property
    def party(self) -> Party:
        return self.league.party

    @cached_property
    def club(self) -> Club | None:
        return club_of(self.goer.user, self.league)

    @cached_property
    def dugout(self) -> Dugout | None:
        return Dugout(self.club) if self.club else None

    @cached_property
    def goers(self) -> list[Partygoer]:
        return list(self.party.goers.present())

    @property
    def is_lead(self) -> bool:
        return self.league.owner_id == self.goer.user_id

    @property
    def lead(self) -> Partygoer | None:
        return next((each for each in self.goers if each.user_id == self.league.owner_id), None)

    @cached_property
    def claimant(self) -> Partygoer | None:
        return self.party.present_claimant

    @property
    def is_between_games(self) -> bool:
        return self.league.stage in (Stage.LOBBY, Stage.FINISHED)

    @property
    def formats(self) -> Mapping[str, LeagueFormat]:
        return FORMATS

    @property
    def games(self) -> list[Game]:
        clubs = self._clubs_next
        added = self.league.rule_set.added_seconds(self.league.call_seconds) + SHORTEST_WAIT.seconds
        games = []
        for name, shape in OFFERED.items():
            rounds = count_rounds(name, [clubs], leading.legs_for(name, clubs))
            lengths = {format: live_length(rounds, format, added) for format in FORMATS}
            games.append(Game(name, shape, lengths))
        return games

    @property
    def robots_next(self) -> int:
        return max(self._clubs_next - len(self.goers), 0)

    @cached_property
    def _clubs_next(self) -> int:
        return leading.clubs_in_next_game(self.league)

    @property
    def standing(self) -> Standing | None:
        """Where he finished the last game, if he was in it."""
        standings = all_standings(self.league.season) if self.league.season and self.club else []
        return next((each for each in standings if each.club == self.club), None)

    @property
    def place_in_table(self) -> str:
        """After a match that counts in one. The big screen has no room to explain a tie-break."""
        last = self.dugout and self.dugout.last_result
        if not (last and self.league.season) or last.is_cup_tie:
            return ""
        groups = tables(self.league.season)
        table, own = next(
            (table, each) for table in groups for each in table.standings if each.club == self.club
        )
        words = [f"{ordinal(own.line.place)} in {table.name if len(groups) > 1 else 'the table'}"]
        for above, below in table.level:
            if own in (above, below):
                way, rival = ("above", below.club) if own == above else ("below", above.club)
                words.append(f"{way} {rival.manager_name or rival.name} on {above.line.decided_by}")
        return ", ".join(words)

    @property
    def countdown(self) -> datetime | None:
        return deadlines.countdown(self.league)

    @cached_property
    def fixture(self) -> Fixture | None:
        """His match in the round that is in play, or about to be."""
        if self.club is None or self.is_between_games:
            return None
        own = Fixture.objects.in_round(self.league).of(self.club)
        return own.select_related("home", "away", "round", "competition").first()

    @property
    def rival(self) -> Club | None:
        return self.fixture.opponent_of(self.club) if self.fixture and self.club else None

    @property
    def briefings(self) -> dict[int | None, Briefing]:
        """By match, for the stage. One that he took over in mid-play is not his to call."""
        fixture, club = self.fixture, self.club
        if not (fixture and club and self.dugout):
            return {}
        side = fixture.side_of(club)
        if fixture.round.kicked_off_at and fixture.tenure_id(side) != club.tenure_id:
            return {}
        briefing = self.dugout.briefings.get(fixture.match_id, {})
        return {fixture.match_id: briefing | {"ownSide": side}}

    @property
    def last_result(self) -> str:
        """In words, and from his own side."""
        club, last = self.club, self.dugout and self.dugout.last_result
        if not (club and last) or last.tenure_id(last.side_of(club)) != club.tenure_id:
            return ""
        rival = last.opponent_of(club)
        goals = [last.home_goals, last.away_goals]
        own, theirs = goals if club == last.home else reversed(goals)
        verb = {None: "drew with", club.pk: "beat", rival.pk: "lost to"}[last.winner_id]
        decider = ", in the decider" if last.winner and own == theirs else ""
        return f"You {verb} {rival.manager_name or rival.name} {own}\N{EN DASH}{theirs}{decider}"

    @property
    def free_robot(self) -> Club | None:
        return None if self.is_between_games else seating.robot_to_take_over(self.league)
