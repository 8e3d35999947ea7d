from django.conf import settings
from django.db import models

from ftbl_site import clock
from ftbl_site.tokens import new_token
from leagues.models.clubs import Club
from leagues.models.leagues import League


class TenureQuerySet(models.QuerySet["Tenure"]):
    def current(self) -> "TenureQuerySet":
        return self.filter(ended_at=None)

    def of(self, league: League) -> "TenureQuerySet":
        return self.filter(club__league=league)


class Tenure(models.Model):
    """A manager's time at a club, from joining to leaving. Nothing of it passes to the next."""

    class Ending(models.TextChoices):
        LEFT = "left"
        REMOVED = "removed"
        SILENCE = "silence"
        SACKED = "sacked"
        MOVED = "moved"

    SILENT_ROUNDS = 3  # in a row lose the seat, in a league that frees silent seats
    # The fields that a kick-off copies into `frozen_choices`.
    CHOICES = (
        *("formation", "lineup", "lineup_played", "rest_below", "pinned"),
        *("standing_order", "standing_plan"),
    )

    club = models.ForeignKey(Club, models.CASCADE, related_name="tenures")
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tenures")
    began_at = models.DateTimeField(default=clock.now)
    ended_at = models.DateTimeField(null=True)
    # A sacked manager has his ending at once, but keeps his seat until he takes another job.
    ending = models.CharField(max_length=12, choices=Ending, blank=True)
    calendar_token = models.CharField(max_length=32, unique=True, default=new_token)
    caught_up_at = models.DateTimeField(default=clock.now, help_text="He has seen results to here.")

    has_acted = models.BooleanField(default=False, help_text="Since his club's last kick-off.")
    silent_rounds = models.PositiveSmallIntegerField(default=0)

    formation = models.CharField(max_length=5, blank=True, help_text="Blank: the assistant's.")
    lineup = models.JSONField(null=True, help_text="Null: the assistant picks.")
    lineup_played = models.BooleanField(default=False, help_text="It has had its first match.")
    rest_below = models.PositiveSmallIntegerField(
        null=True, help_text="The fitness below which the assistant rests a player. Null: never."
    )
    pinned = models.JSONField(default=list, help_text="Ids of those who play whenever they can.")
    standing_order = models.PositiveSmallIntegerField(
        null=True, help_text="Mini-times for a match that the manager gives no order for."
    )
    standing_plan = models.JSONField(
        default=dict, help_text="His call when behind, level and ahead, if he makes none."
    )

    # A kick-off that has to be repeated must not see what was chosen after it began.
    frozen_for = models.ForeignKey("Round", models.SET_NULL, null=True, related_name="tenures")
    frozen_choices = models.JSONField(default=dict)

    objects = TenureQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(ended_at=None), name="one_tenure_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"{self.manager} at {self.club}"

    @property
    def last_warning(self) -> bool:
        """Unless he does something now, a robot takes his club."""
        nearly = self.silent_rounds >= self.SILENT_ROUNDS - 1
        return nearly and self.club.league.frees_silent_seats
