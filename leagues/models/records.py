"""A person's record. Its rows outlive the leagues, matches and rivals that they tell of."""

from django.conf import settings
from django.db import models

from leagues.models.tenures import Tenure
from matches.models import Match, Room


class RecordLine(models.Model):
    room = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    public = models.BooleanField(help_text="Or else only those who were there may see it.")

    class Meta:
        abstract = True


class PersonalResult(RecordLine):
    """One person's side of one match, in a league or a friendly."""

    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="results")
    rival = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="results_against",
        help_text="Null: a robot, or somebody whose account has gone.",
    )
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+", db_index=False)
    scored = models.PositiveSmallIntegerField()
    conceded = models.PositiveSmallIntegerField()
    tally = models.JSONField(null=True, help_text="His calls, counted for scouts.")
    by_calls = models.FloatField(default=0, help_text="The points that his calls gained.")
    rating = models.FloatField(null=True, help_text="His own after it. Null: it was not rated.")
    ended_at = models.DateTimeField(db_index=True, help_text="The row is secret until then.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "manager"], name="one_result_a_person")
        ]

    def __str__(self) -> str:
        return f"A result of {self.manager}"


class Trophy(RecordLine):
    class Kind(models.TextChoices):
        CHAMPIONSHIP = "championship"
        PROMOTION = "promotion"
        CUP = "cup"
        PLATE = "plate"

    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="trophies")
    tenure = models.ForeignKey(Tenure, models.SET_NULL, null=True, related_name="trophies")
    kind = models.CharField(max_length=12, choices=Kind)
    division = models.PositiveSmallIntegerField(
        null=True, help_text="The one won, or promoted to. Null if there is no other."
    )
    club_name = models.TextField()
    league_name = models.TextField()
    season_number = models.PositiveIntegerField()
    won_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "trophies"

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        if self.kind in (self.Kind.CUP, self.Kind.PLATE):
            return f"{self.get_kind_display()} winners"
        if self.kind == self.Kind.PROMOTION:
            return f"Promoted to Division {self.division}"
        return f"Division {self.division} champions" if self.division else "Champions"


class Achievement(RecordLine):
    """The first time that a person did one of the things in `rules.story.achievements`."""

    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="achievements", db_index=False
    )
    kind = models.CharField(max_length=20)
    club_name = models.TextField()
    league_name = models.TextField()
    season_number = models.PositiveIntegerField()
    round_number = models.PositiveSmallIntegerField(null=True, help_text="Null: a season's end.")
    won_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["manager", "kind"], name="one_achievement_a_kind")
        ]

    def __str__(self) -> str:
        return f"{self.manager}: {self.kind}"
