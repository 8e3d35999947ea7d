from datetime import date

from django.conf import settings
from django.db import models

from leagues.rules.ladder import Estimate

_NEW = Estimate()


class Rating(models.Model):
    """A person's place on the ladder, from all his rated matches and from one week's alone."""

    manager = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="rating")
    value = models.FloatField(default=_NEW.value)
    deviation = models.FloatField(default=_NEW.deviation)
    matches = models.PositiveIntegerField(default=0)

    week = models.DateField(null=True, help_text="The Monday of the last in which he played.")
    week_value = models.FloatField(default=_NEW.value)
    week_deviation = models.FloatField(default=_NEW.deviation)
    week_matches = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["-value"], name="best_of_all_time"),
            models.Index(fields=["week", "-week_value"], name="best_of_a_week"),
        ]

    def __str__(self) -> str:
        return f"{self.manager}: {self.value:.0f}"

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.value, self.deviation, self.matches)

    def estimate_for(self, week: date) -> Estimate:
        own = Estimate(self.week_value, self.week_deviation, self.week_matches)
        return own if week == self.week else _NEW
