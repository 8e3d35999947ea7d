"""Making a league, and taking it out of its lobby."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils.text import slugify

from ftbl_site.accounts.models import User
from ftbl_site.accounts.sanctions import check_may_speak
from ftbl_site.bulk import save_all
from ftbl_site.names import BadName, clean_name
from ftbl_site.refusals import BadInput, Refusal
from leagues import actors
from leagues.club import squads
from leagues.hosting import joining
from leagues.matchday import deadlines
from leagues.models import Club, League
from leagues.rules import clubs as club_rules
from leagues.rules import rule_sets, schedule, season_length
from leagues.rules.kinds import KINDS
from leagues.rules.presets import Divisions, Entrant
from leagues.rules.pyramid import MAX_CLUBS, MAX_DIVISIONS, MIN_CLUBS
from leagues.rules.shapes import LEAGUE, OFFERED, SHAPES
from leagues.rules.timetable import Timetable
from matches.engine.formats import Rules
from matches.engine.setups import Format
from matches.models import Room
from matches.seeds import new_seed

MAX_OWNED = 20


class BadLeague(BadInput):
    pass


class TooManyLeagues(Refusal):
    pass


class AlreadyStarted(Refusal):
    pass


@dataclass(frozen=True)
class Plan:
    """What a new league is to be."""

    name: str
    clubs: int | Divisions  # how many to invent, or named ones, strongest first
    format: str = Format.WHEEL
    legs: int = 2
    varied: bool = True
    public: bool = True
    management: bool = False
    level: int = 1
    timetable: Timetable | None = None
    kind: str = League.Kind.HOSTED
    shape: str = LEAGUE
    wanted_pace: str = ""  # if blank, Scheduled with a timetable and Live without
    distinct_surnames: bool = True
    rules: str = Rules.STANDARD
    call_seconds: int = rule_sets.CALL_SECONDS[0]
    play_offs: bool = False
    admits_bots: bool = False

    @property
    def sizes(self) -> list[int]:
        return [self.clubs] if isinstance(self.clubs, int) else [len(each) for each in self.clubs]

    @property
    def pace(self) -> str:
        usual = League.Pace.SCHEDULED if self.timetable else League.Pace.LIVE
        return KINDS[self.kind].pace or self.wanted_pace or usual

    @property
    def starting_sizes(self) -> list[int]:
        if isinstance(self.clubs, int) and KINDS[self.kind].managers:
            return [clubs_at_the_start(self.clubs)]
        return self.sizes

    @property
    def rounds(self) -> int:
        return schedule.count_rounds(self.shape, self.starting_sizes, self.legs, self.play_offs)

    def length(self, now: datetime) -> str:
        """How long a season will take, in words."""
        if self.timetable:
            return season_length.scheduled_length(self.rounds, self.timetable, now)
        added = rule_sets.RULE_SETS[self.rules].added_seconds(self.call_seconds)
        return season_length.live_length(self.rounds, self.format, added)


def clubs_at_the_start(invented: int) -> int:
    """An odd number of invented clubs gains one: in every shape, fewer then sit out a round."""
    return invented + invented % 2


def shape_fault(shape: str, divisions: int) -> str | None:
    """Why a league of so many divisions cannot have this shape."""
    if shape not in SHAPES or not SHAPES[shape].offer:
        return f"The shapes are {', '.join(OFFERED)}."
    if SHAPES[shape].ends_in_cup and divisions > 1:
        return (
            f"A cup or groups take one list of {MIN_CLUBS} to {MAX_CLUBS} clubs, and these are "
            f"in {divisions} divisions. Play them as a league, which has a cup of its own."
        )
    return None


@transaction.atomic
def found_league(plan: Plan, owner: User | None = None, slug: str = "") -> League:
    """A league in its lobby, with its owner, if any, at one of the clubs."""
    name = _clean_name(plan.name)
    _check(plan, owner)
    league = League(
        name=name,
        slug=slug or f"{slugify(name)[:60] or 'league'}-{secrets.token_hex(3)}",
        owner=owner,
        kind=plan.kind,
        format=plan.format,
        rules=plan.rules,
        call_seconds=plan.call_seconds,
        shape=plan.shape,
        play_offs=plan.play_offs,
        pace=plan.pace,
        timetable=plan.timetable.to_json() if plan.timetable else None,
        divisions=len(plan.sizes),
        legs=plan.legs,
        level=plan.level,
        management=plan.management,
        admits_bots=plan.admits_bots,
        invented_clubs=isinstance(plan.clubs, int),
        varied_strength=plan.varied,
        distinct_surnames=plan.distinct_surnames,
        seed=new_seed().hex(),
    )
    league.room = Room.objects.create(public=plan.public, path=league.get_absolute_url())
    league.save()
    _enrol(league, plan.clubs)
    if owner:
        joining.join(league, owner)
    return league


@transaction.atomic
def start(league: League, by: User | None = None) -> None:
    league = actors.lock_as_owner(league, by)
    if league.stage != League.Stage.LOBBY:
        raise AlreadyStarted("This league has already started.")
    if league.invented_clubs and league.allows.managers:
        clubs = league.clubs.count()
        for _ in range(clubs, clubs_at_the_start(clubs)):
            joining.add_club(league)
        _deal_by_lot(league)
    squads.deal_squads(league, list(league.clubs.all()))
    deadlines.enter(league, League.Stage.DRAW)


def _clean_name(name: str) -> str:
    try:
        return clean_name(name, "A league's name", League.NAME_LENGTH)
    except BadName as error:
        raise BadLeague(str(error)) from None


def _check(plan: Plan, owner: User | None) -> None:
    fault = rule_sets.fault(plan.format, plan.rules) or shape_fault(plan.shape, len(plan.sizes))
    if fault:
        raise BadLeague(fault)
    if not 1 <= len(plan.sizes) <= MAX_DIVISIONS:
        raise BadLeague(f"A league has 1 to {MAX_DIVISIONS} divisions, not {len(plan.sizes)}.")
    for size in plan.sizes:
        if not MIN_CLUBS <= size <= MAX_CLUBS:
            raise BadLeague(f"A division has {MIN_CLUBS} to {MAX_CLUBS} clubs, not {size}.")
    if owner and plan.public:
        check_may_speak(owner)  # its name is listed for everybody
    if owner and owner.owned_leagues.count() >= MAX_OWNED:
        raise TooManyLeagues(
            f"You can own {MAX_OWNED} leagues and careers. Delete or hand over one of them first."
        )


def _enrol(league: League, entrants: int | Divisions) -> None:
    random = league.random("clubs")
    if isinstance(entrants, int):
        entrants = [club_rules.invent_clubs(entrants, random)]
    clubs: list[Club] = []
    for division, members in enumerate(entrants, 1):
        for entrant, quality in zip(members, _qualities(league, division, members), strict=True):
            club = Club(league=league, number=len(clubs) + 1, division=division, quality=quality)
            club.name = entrant.name
            taken = [each.colours for each in clubs]
            club.colours = entrant.colours or club_rules.invent_colours(random, taken)
            clubs.append(club)
    Club.objects.bulk_create(clubs)


def _qualities(league: League, division: int, members: Sequence[Entrant]) -> list[float]:
    return club_rules.qualities(division, [each.rating for each in members], league.varied_strength)


def _deal_by_lot(league: League) -> None:
    """Strength is dealt only now, so being first into the lobby wins nothing."""
    clubs = list(league.clubs.all())
    qualities = club_rules.qualities(
        1, [None] * len(clubs), league.varied_strength, league.allows.close_squads
    )
    league.random("deal").shuffle(qualities)
    for club, quality in zip(clubs, qualities, strict=True):
        club.quality = quality
    save_all(Club, clubs, ["quality"])
