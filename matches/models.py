from django.conf import settings
from django.db import models

from ftbl_site import clock
from matches.engine.registry import LONGEST_NAME, format_choices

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
    title = models.CharField(max_length=120)
    home = models.JSONField(help_text="Name and colours.")
    away = models.JSONField(help_text="Name and colours.")
    passive = models.PositiveSmallIntegerField(null=True, help_text="The weather, on the wheel.")
    seed = models.CharField(max_length=64, help_text="Hex. Secret until full time.")

    # Set at kick-off.
    kicked_off_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True, db_index=True, help_text="Secret until it has come.")
    engine = models.PositiveSmallIntegerField(null=True, help_text="The version that played it.")
    setup = models.JSONField(null=True)
    timeline = models.JSONField(null=True)
    has_captain = models.BooleanField(default=False, help_text="Secret until full time.")

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(
                fields=["ends_at"], condition=models.Q(has_captain=True), name="captains_matches"
            )
        ]

    def __str__(self) -> str:
        return f"{self.home['name']} v {self.away['name']}"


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
