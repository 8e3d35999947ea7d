from django.db import models

from leagues.models.clubs import Club
from leagues.models.players import Player
from leagues.models.tenures import Tenure
from leagues.rules import happenings, offers


class LedgerLine(models.Model):
    """One movement of a club's cash. A club's lines add up to its balance."""

    class Kind(models.TextChoices):
        OPENING = "opening", "Starting cash"
        GATE = "gate", "Gate"
        PRIZE = "prize", "Prize"
        SALE = "sale", "Sale"
        WAGES = "wages", "Wages"
        PURCHASE = "purchase", "Purchase"
        DIVIDEND = "dividend", "Dividend"
        TRAINING = "training", "Training"
        BUILDING = "building", "Building"
        LOAN = "loan", "Loan"
        INTEREST = "interest", "Interest"

    club = models.ForeignKey(Club, models.CASCADE, related_name="ledger")
    season_number = models.PositiveIntegerField()
    round_number = models.PositiveSmallIntegerField(help_text="0 before the first round.")
    kind = models.CharField(max_length=8, choices=Kind)
    facts = models.JSONField(null=True, help_text="The happening that it was for, if any.")
    amount = models.BigIntegerField()
    balance = models.BigIntegerField(help_text="After this line.")

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.amount}"

    @property
    def note(self) -> str:
        return happenings.read(self.facts).note if self.facts else ""


class Bid(models.Model):
    """A sealed offer. It reserves its fee until the next round is settled."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="bids")
    tenure = models.ForeignKey(Tenure, models.CASCADE, null=True, related_name="bids")
    player = models.ForeignKey(Player, models.CASCADE, related_name="bids")
    fee = models.PositiveIntegerField()

    # An offer for a player who is not for sale. If he is a person's, it waits for an answer.
    unasked = models.BooleanField(default=False)
    accepted = models.BooleanField(default=False)
    rounds_waited = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_bid_a_player")]

    def __str__(self) -> str:
        return f"{self.club}'s bid for {self.player}"

    @property
    def rounds_left(self) -> int:
        """For an offer that has been put to a manager, to answer it in."""
        return offers.OPEN_FOR + 1 - self.rounds_waited
