from django.conf import settings
from django.db import models

from leagues.models.fixtures import Fixture


class Prediction(models.Model):
    """One person's guess at a fixture's score. It is secret until kick-off."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="predictions", db_index=False)
    predictor = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="predictions",
        help_text="Null: his account has gone. The row stays, to keep the shares as they were.",
    )
    home_goals = models.PositiveSmallIntegerField()
    away_goals = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["fixture", "predictor"], name="one_prediction_a_person")
        ]

    def __str__(self) -> str:
        return f"A prediction by {self.predictor}"
