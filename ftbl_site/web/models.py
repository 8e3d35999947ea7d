from django.db import models


class Receipt(models.Model):
    """What a request made, kept for a short while so that its repeat need not make another."""

    key = models.CharField(max_length=64, primary_key=True)
    outcome = models.JSONField(null=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
