from django.db import models

from leagues.models.clubs import Club
from leagues.models.seasons import Round, Season
from leagues.rules.shapes import SHAPES
from leagues.rules.shapes.base import Shape, Source


class Competition(models.Model):
    """A part of a season: a division's championship, groups, a cup, a plate or play-offs."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="competitions")
    shape = models.CharField(max_length=12)
    division = models.PositiveSmallIntegerField(null=True, help_text="Null: it has no table.")
    follows = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        related_name="sequels",
        help_text="The competition whose results fill its draw.",
    )
    rounds = models.ManyToManyField(Round, related_name="competitions")
    paired_until = models.PositiveSmallIntegerField(
        default=0, help_text="The number of the last round that has its fixtures."
    )
    winner = models.ForeignKey(Club, models.SET_NULL, null=True, related_name="competitions_won")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.shape_rules.label

    def round_name(self, date: Round) -> str:
        """Knock-outs that share dates end together, so each can count back from its final."""
        return self.shape_rules.round_name(date.step, date.steps)

    @property
    def shape_rules(self) -> Shape:
        return SHAPES[self.shape]

    @property
    def table_matches(self) -> int:
        """How many its tables will hold in the end, paired yet or not."""
        shape, legs = self.shape_rules, self.season.league.legs
        sizes = map(len, shape.groups(list(self.draw.values_list("club", flat=True))))
        return sum(clubs * shape.table_matches(clubs, legs) for clubs in sizes) // 2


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
        help_text="Null: not known yet, or without a source a bye for its neighbour.",
    )
    source = models.JSONField(null=True, help_text="Which qualifier takes it: a shape's `Source`.")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "position"], name="one_club_a_place")
        ]

    def __str__(self) -> str:
        return str(self.club or self.source_name or "Bye")

    @property
    def source_name(self) -> str:
        if self.source is None or (before := self.competition.follows) is None:
            return ""
        clubs = sum(self.competition.season.sizes)
        return before.shape_rules.source_name(Source(*self.source), clubs)
