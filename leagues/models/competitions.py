from django.db import models

from leagues.models.clubs import Club
from leagues.models.seasons import Round, Season
from leagues.rules.shapes import SHAPES
from leagues.rules.shapes.base import Shape


class Competition(models.Model):
    """Something that a club can win in a season: a division's championship, or the cup."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="competitions")
    shape = models.CharField(max_length=12)
    division = models.PositiveSmallIntegerField(null=True, help_text="Null: open to them all.")
    rounds = models.ManyToManyField(Round, related_name="competitions")
    paired_until = models.PositiveSmallIntegerField(
        default=0, help_text="The number of the last round that has its fixtures."
    )
    winner = models.ForeignKey(Club, models.SET_NULL, null=True, related_name="competitions_won")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Division {self.division}" if self.division else "The cup"

    @property
    def shape_rules(self) -> Shape:
        return SHAPES[self.shape]

    @property
    def table_matches(self) -> int:
        """How many its table will hold in the end, paired yet or not."""
        clubs = self.draw.exclude(club=None).count()
        return clubs * self.shape_rules.table_matches(clubs, self.season.league.legs) // 2


class DrawPlace(models.Model):
    """One place in a competition's draw, such as a line of a bracket."""

    competition = models.ForeignKey(
        Competition, models.CASCADE, related_name="draw", db_index=False
    )
    position = models.PositiveSmallIntegerField()
    club = models.ForeignKey(
        Club,
        models.CASCADE,
        null=True,
        related_name="+",
        help_text="Null: a bye for its neighbour.",
    )

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "position"], name="one_club_a_place")
        ]

    def __str__(self) -> str:
        return str(self.club or "Bye")
