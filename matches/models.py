from datetime import datetime

from django.conf import settings
from django.db import models

from ftbl_site import clock
from matches.engine.formats import Json, Rules
from matches.engine.registry import LONGEST_NAME, format_choices, rules_choices
from matches.engine.teams import Side
from matches.fields import PlansField, SetupField, TimelineField

# The built-in formats. A field takes `format_choices` itself, so as to follow the registry.
FORMAT_CHOICES = format_choices()


class Room(models.Model):
    """Who may watch some matches, and a version that rises when they should look again."""

    public = models.BooleanField(default=True)
    members = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="rooms", blank=True)
    version = models.PositiveBigIntegerField(default=0)
    board_version = models.PositiveBigIntegerField(
        default=0, help_text="Rises with the version, unless only the marks have changed."
    )
    chat_version = models.PositiveBigIntegerField(default=0)
    path = models.CharField(max_length=200, blank=True, help_text="The page it belongs to.")

    def __str__(self) -> str:
        return self.path or f"Room {self.pk}"


class Match(models.Model):
    """One match. Its timeline is stored whole at kick-off, so read it through `reveal`."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches")
    format = models.CharField(max_length=LONGEST_NAME, choices=format_choices)
    rules = models.CharField(max_length=12, choices=rules_choices, default=Rules.STANDARD.value)
    title = models.CharField(max_length=120)
    home = models.JSONField(help_text="Name and colours.")
    away = models.JSONField(help_text="Name and colours.")
    passive = models.PositiveSmallIntegerField(null=True, help_text="The weather, on the wheel.")
    seed = models.CharField(max_length=64, help_text="Hex. Secret until full time.")

    # Set at kick-off.
    kicked_off_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True, db_index=True, help_text="Secret until it has come.")
    engine = models.PositiveSmallIntegerField(null=True, help_text="The version that played it.")
    setup = SetupField(null=True)
    timeline = TimelineField(null=True, help_text="Null after kick-off: played again when read.")
    has_captain = models.BooleanField(default=False, help_text="Secret until full time.")

    # Touchline only. A side with no caller follows its plan. `spells` explains the sealing.
    home_caller = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    away_caller = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    recipes = models.JSONField(null=True, help_text="By side: what its plan is made from. Secret.")
    plans = PlansField(null=True, help_text="By side. Secret until full time.")
    decisions = models.JSONField(null=True, help_text="By side, for the spells that are sealed.")
    home_pending = models.JSONField(default=dict, help_text="For the next spell. Secret.")
    away_pending = models.JSONField(default=dict, help_text="For the next spell. Secret.")
    sealed = models.PositiveSmallIntegerField(default=0, help_text="How many spells are.")
    seal_at = models.DateTimeField(
        null=True, help_text="When the next spell's calls close. Null if none is left to seal."
    )
    waits = models.JSONField(default=list, help_text="Where outages held play up, and how long.")

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(
                fields=["ends_at"], condition=models.Q(has_captain=True), name="captains_matches"
            ),
            models.Index(
                fields=["seal_at"],
                condition=models.Q(seal_at__isnull=False),
                name="unsealed_matches",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.home['name']} v {self.away['name']}"

    def side_of(self, user_id: int | None) -> Side | None:
        """The side for which this person makes the calls."""
        callers = {self.home_caller_id: Side.HOME, self.away_caller_id: Side.AWAY}
        return None if user_id is None else callers.get(user_id)

    def decisions_of(self, side: Side) -> Json:
        """By spell. It includes what is not yet sealed, which only that side may be shown."""
        sealed: Json = (self.decisions or {}).get(side, {})
        pending = getattr(self, f"{side}_pending").get("decision")
        return sealed | {str(self.sealed + 1): pending} if pending else sealed

    def awaits_seal(self, now: datetime) -> bool:
        """Whether calls have closed on a spell that this copy does not yet have sealed."""
        return self.seal_at is not None and self.seal_at <= now


class ChatLine(models.Model):
    MAX_LENGTH = 200

    room = models.ForeignKey(Room, models.CASCADE, related_name="chat")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="chat_lines")
    text = models.CharField(max_length=MAX_LENGTH)
    created_at = models.DateTimeField(default=clock.now)

    def __str__(self) -> str:
        return self.text


class LatestChoice(models.Model):
    """When someone last chose something in a room, so that an older request cannot undo it."""

    TAB_LENGTH = 16

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    subject = models.CharField(max_length=40, help_text="What was chosen, such as a line-up.")
    tab = models.CharField(max_length=TAB_LENGTH, help_text="The browser tab that it came from.")
    chosen_at = models.DateTimeField(help_text="By that tab's reading of the server's clock.")
    received_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "user", "subject"], name="one_latest_choice")
        ]

    def __str__(self) -> str:
        return self.subject
