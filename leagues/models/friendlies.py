from django.conf import settings
from django.db import models
from django.urls import reverse

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.tokens import new_token
from leagues.models.deadlines import HasDeadline
from matches.engine.registry import rules_choices
from matches.engine.teams import Side
from matches.models import Match, Room


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def of(self, user: User) -> "ChallengeQuerySet":
        return self.filter(models.Q(challenger=user) | models.Q(opponent=user))


class Challenge(models.Model):
    """A link between two people, under which they play a friendly and its rematches."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    room = models.OneToOneField(Room, models.CASCADE, related_name="challenge")
    challenger = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="challenges_sent"
    )
    opponent = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="challenges_taken"
    )
    rules = models.CharField(max_length=12, choices=rules_choices, default="standard")
    created_at = models.DateTimeField(default=clock.now)

    objects = ChallengeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("friendly", args=[self.token])

    def rival_of(self, user: User) -> User | None:
        return self.opponent if user.pk == self.challenger_id else self.challenger


class Friendly(HasDeadline):
    """One match of a challenge: offered by one of the two, and accepted by the other."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="friendlies")
    number = models.PositiveIntegerField()
    match = models.OneToOneField(Match, models.CASCADE, related_name="friendly")
    offered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)
    home_word = models.CharField(max_length=64, blank=True)
    away_word = models.CharField(max_length=64, blank=True)

    class Meta:
        get_latest_by = "number"
        verbose_name_plural = "friendlies"
        constraints = [
            models.UniqueConstraint(fields=["challenge", "number"], name="one_friendly_a_number")
        ]

    def __str__(self) -> str:
        return str(self.match)

    def side_of(self, user_id: int | None) -> Side | None:
        """The challenger is at home first, and then they take turns."""
        sides = (Side.HOME, Side.AWAY) if self.number % 2 else (Side.AWAY, Side.HOME)
        people = (self.challenge.challenger_id, self.challenge.opponent_id)
        return dict(zip(people, sides, strict=True)).get(user_id) if user_id else None
