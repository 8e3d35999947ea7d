"""The sides that clubs would field now, and a manager's say in his own."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from django.db import transaction
from django.db.models import QuerySet, prefetch_related_objects

from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import BadInput, Refusal
from leagues import actors
from leagues.club.rosters import by_club
from leagues.models import Club, League, Player, Tenure
from leagues.rules import lineups, rotation
from leagues.rules.lineups import Lineup
from leagues.rules.players import Footballer, Squad
from leagues.rules.rotation import Instruction
from matches.engine.teams import Team
from matches.engine.touchline import Reserve

CLEARLY_STRONGER = 1.01
FULL_SHARE = Fraction(1)
NO_INSTRUCTION = Instruction()


class IllegalLineup(BadInput):
    code = "illegal_lineup"


class NobodyTires(Refusal):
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
    """As `pick_teams` for one club, by prepared queries: every manager's panel asks twice."""
    if club.tenure_id and not Club.tenure.is_cached(club):
        club.tenure = _tenure.get(club.tenure_id)
    return saved_teamsheet(club, list(map(Footballer._make, _squad(club.pk))))


def saved_teamsheet(club: Club, squad: Squad) -> Teamsheet:
    """His choices play their first match exactly. Later the assistant may amend them."""
    tenure, instruction = club.tenure if club.tenure_id else None, instruction_of(club)
    if tenure is None:
        # A robot's rank in a cup tie is its own, whoever it rests.
        lineup = rotation.pick(squad, instruction)
        return Teamsheet(lineup, lineup.team(club.name, club.morale), FULL_SHARE, squad)
    chosen = tenure.lineup or []
    if chosen and not tenure.lineup_played:
        return teamsheet(club, squad, tenure.formation, chosen)
    if club.league.management:
        below = instruction.rest_below or lineups.TIRED_BELOW
        fresh = lineups.without_the_tired(squad, chosen, below)
        chosen = [
            own if own in instruction.pinned else kept
            for own, kept in zip(chosen, fresh, strict=True)
        ]
    sheet = teamsheet(club, squad, tenure.formation, chosen, instruction)
    is_long_skip = club.league.skip in (League.Skip.NEEDED, League.Skip.SEASON)
    if is_long_skip and tenure.formation and tenure.lineup_played:
        # Nobody is there to see that a formation no longer suits those who are fit.
        assistants = teamsheet(club, squad, instruction=instruction)
        return assistants if assistants.strength > CLEARLY_STRONGER * sheet.strength else sheet
    return sheet


def instruction_of(club: Club) -> Instruction:
    if club.tenure_id and club.tenure:
        return Instruction(club.tenure.rest_below, club.tenure.pinned)
    league = club.league
    return Instruction(rotation.ROBOTS_THRESHOLDS[league.level] if league.has_building else None)


def teamsheet(
    club: Club,
    squad: Squad,
    formation: str = "",
    chosen: Sequence[int] = (),
    instruction: Instruction = NO_INSTRUCTION,
) -> Teamsheet:
    lineup = best = lineups.pick(squad)
    if formation or any(instruction):
        lineup = rotation.pick(squad, instruction, formation, chosen)
    share = min(Fraction(lineup.strength, best.strength), FULL_SHARE)
    return Teamsheet(lineup, lineup.team(club.name, club.morale), share, squad)


@transaction.atomic
def instruct(club: Club, rest_below: int | None, pinned: Collection[int] = ()) -> None:
    """Have the assistant rest anyone whose fitness is below this, but for those who are pinned."""
    if not actors.lock_as_manager(club).management:
        raise NobodyTires("Nobody tires in this league, so nobody needs a rest.")
    thresholds = rotation.THRESHOLDS
    if rest_below is not None and rest_below not in thresholds:
        raise IllegalLineup(f"Rest players below a fitness of {thresholds[0]} to {thresholds[-1]}.")
    players = [player for player in club.players.footballers() if player.id in pinned]
    if len(players) < len(set(pinned)):
        raise IllegalLineup("One of those players is not in your squad.")
    if not rotation.with_room_for(players):
        raise IllegalLineup("No formation has a place for all of those. Unpin somebody first.")
    if tenure := club.tenure:
        tenure.rest_below, tenure.pinned = rest_below, [player.id for player in players]
        tenure.lineup_played = True  # so that it applies at once, to a side just picked too
        tenure.save(update_fields=["rest_below", "pinned", "lineup_played"])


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
        if chosen is not None:  # or a pin would bring back a player whom he has just dropped
            hurt = [player.id for player in squad if player.injured_for]
            tenure.pinned = [each for each in tenure.pinned if each in (*chosen, *hurt)]
        tenure.save(update_fields=["formation", "lineup", "lineup_played", "pinned"])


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
