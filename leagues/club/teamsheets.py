"""The sides that clubs would field now, and a manager's say in his own."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.db import transaction

from ftbl_site.refusals import BadInput
from leagues.models import Club, League, Player
from leagues.rules import lineups
from leagues.rules.lineups import Lineup
from leagues.rules.players import Footballer, Squad
from matches.engine.teams import Team


class IllegalLineup(BadInput):
    pass


@dataclass(frozen=True)
class Teamsheet:
    lineup: Lineup
    team: Team
    share: Fraction  # the strength of this eleven over that of the club's best fit eleven

    @property
    def strength(self) -> float:
        scores = self.team.scores
        return float(scores.defence + scores.midfield + scores.attack)


def pick_teams(clubs: Iterable[Club]) -> dict[int, Teamsheet]:
    clubs = list(clubs)
    squads: dict[int | None, list[Footballer]] = defaultdict(list)
    for player in Player.objects.filter(club__in=[club.pk for club in clubs]).footballers():
        squads[player.club_id].append(player)
    return {club.pk: saved_teamsheet(club, squads[club.pk]) for club in clubs}


def saved_teamsheet(club: Club, squad: Squad) -> Teamsheet:
    if club.is_robot:  # whatever a manager who has left may have chosen
        return teamsheet(club, squad)
    return teamsheet(club, squad, club.formation, club.lineup or ())


def teamsheet(
    club: Club, squad: Squad, formation: str = "", chosen: Sequence[int] = ()
) -> Teamsheet:
    lineup = best = lineups.pick(squad)
    if formation:
        lineup = lineups.pick(squad, formation, chosen)
    share = Fraction(1) if lineup is best else Fraction(lineup.strength, best.strength)
    return Teamsheet(lineup, lineup.team(club.name, club.morale), min(share, Fraction(1)))


@transaction.atomic
def set_lineup(club: Club, formation: str = "", chosen: Sequence[int] | None = None) -> None:
    """Whatever is left out, the eleven or the formation too, the assistant picks each round."""
    League.objects.lock(club.league_id)
    squad = club.players.footballers()
    if formation or chosen is not None:
        eleven = [each.id for each in lineups.pick(squad).players] if chosen is None else chosen
        if fault := lineups.fault(squad, formation, eleven):
            raise IllegalLineup(f"{fault} Your line-up has not changed.")
    club.formation, club.lineup = formation, None if chosen is None else list(chosen)
    club.save(update_fields=["formation", "lineup"])
