from django.db import models

from ftbl_site import clock
from leagues.models.clubs import Club
from leagues.models.fixtures import Fixture
from leagues.models.players import Player
from leagues.models.seasons import Round
from leagues.models.tenures import Tenure
from leagues.rules import happenings


class News(models.Model):
    """Something that a club's manager should hear of. Robots get none."""

    class Kind(models.TextChoices):
        RESULT = "result"
        INJURY = "injury"
        BID_WON = "bid_won", "Bid won"
        BID_LOST = "bid_lost", "Bid lost"
        SALE = "sale"
        DEBT = "debt"
        CALL_UP = "call_up", "Call-up"
        DIVIDEND = "dividend"
        SQUAD = "squad", "Summer"
        BOARD = "board"
        OFFER = "offer"
        YOUTH = "youth"
        TRAINING = "training"
        BUILDING = "building"

    club = models.ForeignKey(Club, models.CASCADE, related_name="news")
    tenure = models.ForeignKey(Tenure, models.CASCADE, null=True, related_name="news")
    round = models.ForeignKey(Round, models.CASCADE, related_name="news")
    kind = models.CharField(max_length=8, choices=Kind)
    facts = models.JSONField(help_text="Of a happening.")
    fixture = models.ForeignKey(Fixture, models.CASCADE, null=True, related_name="news")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="news")
    created_at = models.DateTimeField(default=clock.now)
    read = models.BooleanField(default=False)
    revealed = models.BooleanField(default=False, help_text="Its score need no longer be hidden.")

    class Meta:
        verbose_name_plural = "news"

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        return happenings.read(self.facts).text
