"""The sides that clubs would field now, and a manager's say in his own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from django.db import transaction
from django.db.models import QuerySet, prefetch_related_objects

from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import BadInput
from leagues import actors
from leagues.club.rosters import by_club
from leagues.models import Club, League, Player, Tenure
from leagues.rules import lineups
from leagues.rules.lineups import Lineup
from leagues.rules.players import Footballer, Squad
from matches.engine.teams import Team
from matches.engine.touchline import Reserve

CLEARLY_STRONGER = 1.01


class IllegalLineup(BadInput):
    pass


@dataclass(frozen=True)
class Teamsheet:
    lineup: Lineup
    team: Team
    share: Fraction  # the strength of this eleven over that of the club's best fit eleven
    squad: Squad = field(default=(), compare=False, repr=False)

    def bench(self) -> Iterator[Reserve]:
        for player in self.squad:
            if not player.injured_for and player not in self.lineup.players:
                yield Reserve(player.number, player.name, player.position, player.strength)

    @property
    def strength(self) -> float:
        scores = self.team.scores
        return float(scores.defence + scores.midfield + scores.attack)


def pick_teams(clubs: Iterable[Club]) -> dict[int, Teamsheet]:
    clubs = list(clubs)
    prefetch_related_objects([club for club in clubs if club.tenure_id], "tenure")
    players = Player.objects.filter(club__in=[club.pk for club in clubs]).footballers()
    return teamsheets_from(clubs, players)


def teamsheets_from(clubs: Iterable[Club], players: Iterable[Footballer]) -> dict[int, Teamsheet]:
    squads = by_club(players)
    return {club.id: saved_teamsheet(club, squads[club.id]) for club in clubs}


def pick_team(club: Club) -> Teamsheet:
    """The same for one club, which every manager's panel asks twice."""
    if club.tenure_id and not Club.tenure.is_cached(club):
        club.tenure = _tenure.get(club.tenure_id)
    return saved_teamsheet(club, list(map(Footballer._make, _squad(club.pk))))


def saved_teamsheet(club: Club, squad: Squad) -> Teamsheet:
    """His choices play their first match exactly. Later the assistant may amend them."""
    chosen = club.lineup or []
    if not (club.formation and club.tenure and club.tenure.lineup_played):
        return teamsheet(club, squad, club.formation, chosen)
    if club.league.management:
        chosen = lineups.without_the_tired(squad, chosen)
    sheet = teamsheet(club, squad, club.formation, chosen)
    if club.league.skip in (League.Skip.NEEDED, League.Skip.SEASON):
        # Nobody is there to see that a formation no longer suits those who are fit.
        assistants = teamsheet(club, squad)
        return assistants if assistants.strength > CLEARLY_STRONGER * sheet.strength else sheet
    return sheet


def teamsheet(
    club: Club, squad: Squad, formation: str = "", chosen: Sequence[int] = ()
) -> Teamsheet:
    lineup = best = lineups.pick(squad)
    if formation:
        lineup = lineups.pick(squad, formation, chosen)
    share = Fraction(1) if lineup is best else Fraction(lineup.strength, best.strength)
    return Teamsheet(lineup, lineup.team(club.name, club.morale), min(share, Fraction(1)), squad)


@transaction.atomic
def set_lineup(club: Club, formation: str = "", chosen: Sequence[int] | None = None) -> None:
    """Whatever is left out, the eleven or the formation too, the assistant picks each round."""
    actors.lock_as_manager(club)
    squad = club.players.footballers()
    if formation or chosen is not None:
        eleven = [each.id for each in lineups.pick(squad).players] if chosen is None else chosen
        if fault := lineups.fault(squad, formation, eleven):
            raise IllegalLineup(f"{fault} Your line-up has not changed.")
    if tenure := club.tenure:
        tenure.formation, tenure.lineup = formation, None if chosen is None else list(chosen)
        tenure.lineup_played = False
        tenure.save(update_fields=["formation", "lineup", "lineup_played"])


@transaction.atomic
def change_formation(club: Club, formation: str) -> None:
    """A picked eleven stays on the field, and takes up its new places."""
    actors.lock_as_manager(club)
    if not club.lineup or formation not in lineups.PLACES:
        set_lineup(club, formation)
    elif formation != club.formation:
        eleven = saved_teamsheet(club, club.players.footballers()).lineup.players
        set_lineup(club, formation, [each.id for each in lineups.pick(eleven, formation).players])


@prepared
def _squad(club_id: Parameter) -> QuerySet[Player, Any]:
    return Player.objects.filter(club=club_id).order_by("pk").values_list(*Footballer._fields)


@prepared
def _tenure(tenure_id: Parameter) -> QuerySet[Tenure]:
    return Tenure.objects.filter(pk=tenure_id)
