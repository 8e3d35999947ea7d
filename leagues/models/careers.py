from django.db import models

from leagues.models.clubs import Club
from leagues.models.seasons import Entry
from leagues.models.tenures import Tenure


class Appraisal(models.Model):
    """What a club's board made of its manager when a season ended. It is the board's memory."""

    class Outcome(models.TextChoices):
        WARNED = "warned"
        REPRIEVED = "reprieved"
        SACKED = "sacked"

    tenure = models.ForeignKey(Tenure, models.CASCADE, related_name="appraisals")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="appraisal")
    confidence = models.PositiveSmallIntegerField(help_text="From 0 to 100.")
    reasons = models.JSONField(help_text="What moved it in the season, and by how much.")
    outcome = models.CharField(max_length=12, choices=Outcome, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"The board on {self.entry}"


class JobOffer(models.Model):
    """Another club wants the manager. It is open until the next season begins."""

    appraisal = models.ForeignKey(Appraisal, models.CASCADE, related_name="offers")
    club = models.ForeignKey(Club, models.CASCADE, related_name="job_offers")
    seeding = models.PositiveSmallIntegerField(help_text="Its squad's place in its next division.")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["appraisal", "club"], name="one_job_offer_a_club")
        ]

    def __str__(self) -> str:
        return f"The job at {self.club}"
