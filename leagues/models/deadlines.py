from django.db import models


class HasDeadline(models.Model):
    """Something that a task moves on when its time comes: see `leagues.matchday.deadlines`."""

    due_at = models.DateTimeField(null=True, db_index=True, help_text="Null: nothing is due.")
    leased_until = models.DateTimeField(null=True, help_text="Its task is queued until then.")
    failures = models.PositiveSmallIntegerField(default=0, help_text="Of its task, in a row.")
    last_failure = models.CharField(max_length=200, blank=True, help_text="For the operator.")

    class Meta:
        abstract = True
