from django.db import models


class Day(models.Model):
    """How many people came on one day, by UTC. It does not say who."""

    date = models.DateField(primary_key=True)
    new = models.PositiveIntegerField(default=0)
    returning = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.date.isoformat()
