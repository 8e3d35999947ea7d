"""A finished season's awards, and those that one player has won."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q

from leagues.models import Club, Entry, Player, PlayerSeason, Season
from leagues.rules.story import awards
from leagues.rules.story.awards import Award, Candidate

Championship = tuple[int, int]  # a season's id, and a division


class Winner(NamedTuple):
    title: str
    player: Player
    club: Club
    figures: Candidate


@dataclass(frozen=True)
class Ceremony:
    singles: list[Winner]
    team: list[Winner]  # from the goalkeeper forwards
    best_managed: Entry

    @property
    def lines(self) -> list[list[Winner]]:
        """The team as it lines up, the attackers first."""
        lines = ([each for each in self.team if each.player.position == at] for at in awards.TEAM)
        return [line for line in lines if line][::-1]


def ceremony(season: Season, division: int) -> Ceremony | None:
    """None until the season has ended, and where no table decided it."""
    if not season.finished_at or season.shape_rules.ends_in_cup:
        return None
    entries = list(
        season.entries.filter(division=division).select_related("club", "tenure__manager")
    )
    clubs = {entry.club_id: entry.club for entry in entries}
    won = judged(entries)[season.pk, division]
    players = Player.objects.in_bulk({each.winner.player for each in won})
    winners = [Winner(title, players[who.player], clubs[who.club], who) for title, who in won]
    return Ceremony(
        singles=[each for each in winners if each.title != awards.IN_THE_TEAM],
        team=[each for each in winners if each.title == awards.IN_THE_TEAM],
        best_managed=entries[awards.best_managed([(e.seeding, e.place or 0) for e in entries])],
    )


def won_by(player: Player, entries: Collection[Entry]) -> list[tuple[str, Entry]]:
    """His awards in the finished seasons of these entries, which are his clubs'."""
    own = {(entry.season_id, entry.division): entry for entry in entries}
    if not own:
        return []
    divisions = (Q(season=season, division=division) for season, division in own)
    everyone = Entry.objects.filter(Q(*divisions, _connector=Q.OR))
    return [
        (award.title, own[championship])
        for championship, won in judged(everyone).items()
        for award in won
        if award.winner.player == player.pk
    ]


def judged(entries: Iterable[Entry]) -> dict[Championship, list[Award]]:
    """The awards of each finished championship. `entries` are all of each one's."""
    by_club = {(entry.season_id, entry.club_id): entry for entry in entries}
    clubs: dict[Championship, list[int]] = defaultdict(list)
    for entry in by_club.values():
        clubs[entry.season_id, entry.division].append(entry.club_id)
    spells = (Q(season=season, club__in=ids) for (season, _), ids in clubs.items())
    records = PlayerSeason.objects.filter(Q(*spells, _connector=Q.OR)).order_by("pk")
    candidates: dict[Championship, dict[int, Candidate]] = {each: {} for each in clubs}
    for season, club, player, position, age, skill, matches, in_cups, goals in records.values_list(
        *("season", "club", "player", "player__position", "age", "skill"),
        *("appearances", "cup_appearances", "goals"),
    ):
        entry = by_club[season, club]
        size, field = len(clubs[season, entry.division]), candidates[season, entry.division]
        finish = (size - (entry.place or size)) / (size - 1)
        if earlier := field.get(player):  # he has moved within the division
            matches, goals = matches + earlier.matches, goals + earlier.goals
        field[player] = Candidate(
            player, club, position, age, skill, matches - in_cups, goals, finish
        )
    return {each: awards.judge(field.values()) for each, field in candidates.items()}
