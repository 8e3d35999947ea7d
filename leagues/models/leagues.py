import random

from django.conf import settings
from django.db import models
from django.db.models import Q, QuerySet
from django.urls import reverse

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import Gone
from ftbl_site.tokens import new_token
from leagues.models.deadlines import HasDeadline
from leagues.rules import happenings
from leagues.rules.formats import FORMATS, LeagueFormat
from leagues.rules.kinds import KINDS, Allowances
from leagues.rules.paces import PACES, pace_choices
from leagues.rules.paces.base import Pace as PaceRules
from leagues.rules.pyramid import LEVELS, MAX_DIVISIONS
from leagues.rules.rule_sets import CALL_SECONDS, RULE_SETS, RuleSet
from leagues.rules.shapes import SHAPES
from leagues.rules.shapes.base import Shape
from matches.engine.registry import format_choices, rules_choices
from matches.models import Room


class LeagueQuerySet(models.QuerySet["League"]):
    def of(self, user: User) -> "LeagueQuerySet":
        """Those that he owns or manages in. Locking them in this order cannot deadlock."""
        return self.filter(Q(owner=user) | Q(clubs__manager=user)).distinct().order_by("pk")

    def lock(self, league_id: int) -> "League":
        """Writes to one league take turns: each starts with this, inside a transaction."""
        league = _locked.first(league_id)
        if league and (not self.query.where or self.contains(league)):
            return league
        raise Gone("This league has just been deleted.")


class League(HasDeadline):
    """While a round is in play its deadline is the last whistle, a secret.

    Pages show `deadlines.countdown` instead.
    """

    class Kind(models.TextChoices):
        HOSTED = "hosted"
        QUICK = "quick", "Play now"
        EXHIBITION = "exhibition"
        CAREER = "career"
        PARTY = "party"

    class Pace(models.TextChoices):
        """Names for the paces that other code picks. `rules.paces` has them all."""

        LIVE = "live"
        SCHEDULED = "scheduled"
        SOLO = "solo"

    class Stage(models.TextChoices):
        """What the league is doing. Its deadline moves it on to the next stage."""

        LOBBY = "lobby", "In the lobby"
        DRAW = "draw", "Drawing the season"
        ORDERS = "orders", "Taking orders"
        KICK_OFF = "kick_off", "Kicking off"
        PLAYING = "playing", "Playing"
        FINISHED = "finished", "Season over"

    class Skip(models.TextChoices):
        """How far a Solo league runs on without being watched."""

        ROUND = "round", "To the result"
        NEEDED = "needed", "Until the manager is needed"
        SEASON = "season", "To the end of the season"

    NAME_LENGTH = 60

    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=80, unique=True)
    room = models.OneToOneField(Room, models.CASCADE, related_name="league")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="owned_leagues"
    )
    invite_token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(default=clock.now)

    kind = models.CharField(max_length=12, choices=Kind, default=Kind.HOSTED, db_index=True)
    format = models.CharField(max_length=8, choices=format_choices)
    rules = models.CharField(max_length=12, choices=rules_choices, default="standard")
    call_seconds = models.PositiveSmallIntegerField(default=CALL_SECONDS[0])
    shape = models.CharField(max_length=12, default="league", help_text="Of each division.")
    play_offs = models.BooleanField(default=False, help_text="For the last promotion place.")
    pace = models.CharField(max_length=12, choices=pace_choices, default=Pace.LIVE)
    timetable = models.JSONField(null=True, blank=True, help_text="The Scheduled pace's sittings.")
    former_timetable = models.JSONField(null=True, help_text="Offered again when it is wanted.")
    divisions = models.PositiveSmallIntegerField(default=1)
    legs = models.PositiveSmallIntegerField(default=2, help_text="How often two clubs meet.")
    level = models.PositiveSmallIntegerField(default=1, help_text="How hard robots are to beat.")
    management = models.BooleanField(default=False, help_text="Fitness, injuries and the market.")
    sackings = models.BooleanField(default=False, help_text="And job offers. Only in a career.")
    admits_bots = models.BooleanField(default=False, help_text="In Play now, bots alone.")
    invented_clubs = models.BooleanField(default=True, help_text="So it can grow in its lobby.")
    varied_strength = models.BooleanField(default=True, help_text="Or its clubs start as equals.")
    distinct_surnames = models.BooleanField(default=True, help_text="Within each division.")
    seed = models.CharField(max_length=64, help_text="Secret. Every draw but a match's own.")

    stage = models.CharField(max_length=12, choices=Stage, default=Stage.LOBBY)
    stage_since = models.DateTimeField(default=clock.now)
    season = models.OneToOneField("Season", models.SET_NULL, null=True, related_name="+")
    round_number = models.PositiveSmallIntegerField(
        default=0, help_text="The round in play, or else the next."
    )
    paused = models.BooleanField(default=False)

    # The Scheduled pace's.
    sitting_at = models.DateTimeField(null=True, help_text="The time of the last one to begin.")
    sitting_rounds_left = models.PositiveSmallIntegerField(default=0)

    # The Solo pace's.
    watch_next_round = models.BooleanField(default=False)
    skip = models.CharField(max_length=8, choices=Skip, blank=True)
    skipped_from = models.PositiveSmallIntegerField(
        null=True, help_text="The first round of the latest skip, until another round is played."
    )
    stop_reasons = models.JSONField(default=list, help_text="The happenings that ended a skip.")

    objects = LeagueQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(divisions__range=(1, MAX_DIVISIONS), legs__range=(1, 2)),
                name="a_calendar_can_be_drawn",
            ),
            models.CheckConstraint(
                condition=Q(level__range=(LEVELS[0], LEVELS[-1])), name="a_known_level"
            ),
            models.CheckConstraint(
                condition=~Q(pace="scheduled", timetable__isnull=True),
                name="a_scheduled_league_has_a_timetable",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.slug])

    @property
    def allows(self) -> Allowances:
        return KINDS[self.kind]

    @property
    def has_building(self) -> bool:
        """Its clubs can be built up over the years: a career, or hosted with club management."""
        return self.management and self.allows.building

    @property
    def is_for_bots(self) -> bool:
        """Only a host can let bots meet people, so a league without one is theirs alone."""
        return self.admits_bots and not self.allows.owner_tools

    @property
    def format_rules(self) -> LeagueFormat:
        return FORMATS[self.format]

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]

    @property
    def round_seconds(self) -> int:
        """About the longest that a round and the wait after it take."""
        return self.format_rules.round_seconds[1] + self.rule_set.added_seconds(self.call_seconds)

    @property
    def pace_rules(self) -> PaceRules:
        return PACES[self.pace]

    @property
    def shape_rules(self) -> Shape:
        return SHAPES[self.shape]

    @property
    def has_cup(self) -> bool:
        """It is a pyramid, with a cup between its divisions."""
        return self.divisions > 1

    @property
    def between_sittings(self) -> bool:
        """The next round has a set time, which nobody can bring forward by being ready."""
        return self.pace_rules.has_set_time(self)

    @property
    def frees_silent_seats(self) -> bool:
        """Only among strangers who play live does an absent manager lose his club."""
        return self.pace_rules.frees_silent_seats and self.room.public

    @property
    def awaits_play_again(self) -> bool:
        """The season is over, and the next begins when a manager asks for it."""
        return self.stage == self.Stage.FINISHED and self.due_at is None and not self.paused

    @property
    def stops(self) -> list[str]:
        return [happenings.read(facts).text for facts in self.stop_reasons]

    @property
    def stopped_for(self) -> str:
        return " ".join(self.stops)

    def random(self, *purpose: str | int) -> random.Random:
        """The same draws for the same purpose, however often a task is repeated."""
        return random.Random("/".join(map(str, (self.seed, *purpose))))


@prepared
def _locked(league_id: Parameter) -> QuerySet[League]:
    return League.objects.select_for_update(no_key=True).filter(pk=league_id)
