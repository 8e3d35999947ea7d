from django.db import models

from leagues.models.clubs import Club
from leagues.models.players import Player
from matches.engine.teams import Position


class Prospect(models.Model):
    """A boy in a club's youth intake. If he is signed, the row stays to say how he will grow."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="prospects")
    season_number = models.PositiveIntegerField(help_text="The first that he could play in.")
    player = models.OneToOneField(
        Player, models.CASCADE, null=True, related_name="prospect", help_text="Null until signed."
    )
    name = models.CharField(max_length=40)
    position = models.CharField(
        max_length=10, choices=[(each.value, each.value.title()) for each in Position]
    )
    trait = models.CharField(max_length=12, blank=True)
    ability = models.FloatField(help_text="Secret. As he was at the intake.")
    potential = models.FloatField(help_text="Secret. The ability that he grows to.")
    lowest = models.FloatField(help_text="Of the range that his manager is told.")
    highest = models.FloatField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def skill(self) -> int:
        return round(self.ability)

    @property
    def forecast(self) -> float:
        return (self.lowest + self.highest) / 2
