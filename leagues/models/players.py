from copy import copy

from django.db import models
from django.urls import reverse

from leagues.models.clubs import Club
from leagues.models.leagues import League
from leagues.models.seasons import Season
from leagues.rules import money, offers
from leagues.rules.players import FULL_FITNESS, Footballer
from matches.engine.teams import Position


class PlayerQuerySet(models.QuerySet["Player"]):
    def active(self) -> "PlayerQuerySet":
        return self.filter(departure="")

    def listed(self) -> "PlayerQuerySet":
        return self.active().filter(asking_price__isnull=False)

    def footballers(self) -> list[Footballer]:
        """As the rules' plain values, which load several times faster than models."""
        return list(map(Footballer._make, self.order_by("pk").values_list(*Footballer._fields)))


class Player(models.Model):
    class Departure(models.TextChoices):
        RETIRED = "retired"
        ABROAD = "abroad", "Gone abroad"

    league = models.ForeignKey(League, models.CASCADE, related_name="players", db_index=False)
    club = models.ForeignKey(
        Club, models.CASCADE, null=True, related_name="players", db_index=False
    )
    name = models.CharField(max_length=40)
    number = models.PositiveSmallIntegerField(help_text="On his shirt.")
    position = models.CharField(
        max_length=10, choices=[(each.value, each.value.title()) for each in Position]
    )
    age = models.PositiveSmallIntegerField()
    ability = models.FloatField(help_text="Secret. Skill is its nearest whole number.")
    skill = models.PositiveSmallIntegerField()
    fitness = models.PositiveSmallIntegerField(default=FULL_FITNESS)
    injured_for = models.PositiveSmallIntegerField(default=0, help_text="Rounds.")
    asking_price = models.PositiveIntegerField(null=True, help_text="Null: not for sale.")
    trait = models.CharField(max_length=12, blank=True, help_text="Most have none.")
    form = models.SmallIntegerField(default=0, help_text="The percentage that it adds to value.")
    departure = models.CharField(
        max_length=8, choices=Departure, blank=True, help_text="Blank while he is in the league."
    )

    objects = PlayerQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["league", "departure"], name="players_of_a_league")]
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="one_man_a_shirt")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.league.slug, self.pk])

    @property
    def strength(self) -> int:
        return self.skill * self.fitness

    @property
    def value(self) -> int:
        return money.value(self.skill, self.age, self.form)

    @property
    def band(self) -> money.Band:
        return money.band(self.skill, self.age, self.form)

    @property
    def fees(self) -> money.Band:
        """What a buyer may bid: from his price if he is for sale, or else at a premium."""
        if self.asking_price:
            return money.Band(self.asking_price, self.band.highest)
        return offers.band(self)

    @property
    def wage(self) -> int:
        return money.WAGES[self.skill]


class PlayerSeason(models.Model):
    """What a player did for one club in one season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="records", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="records")
    club = models.ForeignKey(Club, models.CASCADE, related_name="records")
    skill = models.PositiveSmallIntegerField()
    age = models.PositiveSmallIntegerField(null=True, help_text="His own, in that season.")
    appearances = models.PositiveSmallIntegerField(default=0, help_text="In all competitions.")
    cup_appearances = models.PositiveSmallIntegerField(default=0)
    goals = models.PositiveSmallIntegerField(default=0, help_text="In the league.")
    cup_goals = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["season", "player", "club"], name="one_record_a_spell")
        ]

    def __str__(self) -> str:
        return f"{self.player}, {self.season}"

    @property
    def player_then(self) -> Player:
        """A copy at the age that he was, for his face. It is not for saving."""
        player = copy(self.player)
        player.age = self.age or player.age
        return player
