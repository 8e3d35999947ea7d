from django.conf import settings
from django.db import models

from ftbl_site import clock
from ftbl_site.notices.kinds import Kind
from ftbl_site.tokens import new_token


class Recipient(models.Model):
    """Somewhere that notices go: a browser, a mailbox or a chat channel."""

    ADDRESS_LENGTH = 2000

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        related_name="recipients",
        help_text="Null: it is a group's.",
    )
    transport = models.CharField(max_length=12)
    address = models.TextField(help_text="Secret. Blank once its service has said it is gone.")
    keys = models.JSONField(default=dict, help_text="A browser's, to encrypt with.")
    label = models.CharField(max_length=260, help_text="What its owner knows it by.")
    kinds = models.JSONField(default=list, help_text="Those that it has asked for.")
    confirmed = models.BooleanField(default=True, help_text="A mailbox must say yes first.")
    token = models.CharField(
        max_length=32,
        unique=True,
        default=new_token,
        help_text="Known only at the address: in a mail's links, or in a browser's cookie.",
    )

    last_sent_at = models.DateTimeField(null=True)
    last_failed_at = models.DateTimeField(null=True)
    last_failure = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["user"], condition=models.Q(transport="mail"), name="one_mailbox_a_person"
            )
        ]

    def __str__(self) -> str:
        return self.label

    def wants(self, kind: Kind) -> bool:
        return self.confirmed and kind.name in self.kinds

    @property
    def is_failing(self) -> bool:
        failed, sent = self.last_failed_at, self.last_sent_at
        return failed is not None and (sent is None or failed > sent)


class Notice(models.Model):
    """One message for one recipient, from the write that caused it until it has been sent."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    recipient = models.ForeignKey(Recipient, models.CASCADE, related_name="notices", db_index=False)
    key = models.CharField(max_length=100, help_text="Of the event, which is told only once.")
    message = models.JSONField()
    created_at = models.DateTimeField(default=clock.now, db_index=True)
    expires_at = models.DateTimeField(help_text="After this it is no longer news.")

    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    due_at = models.DateTimeField(default=clock.now, help_text="For its next try.")
    tries = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["recipient", "key"], name="told_once")]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(state="waiting"), name="to_be_sent")
        ]

    def __str__(self) -> str:
        return f"Notice {self.pk}"
