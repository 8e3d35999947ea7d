from django.conf import settings
from django.db import models

from ftbl_site import clock


class ReportQuerySet(models.QuerySet["Report"]):
    def open(self) -> "ReportQuerySet":
        return self.filter(closed_at=None)

    def like(self, report: "Report") -> "ReportQuerySet":
        """Of the same words in the same place. Together they are one case."""
        return self.filter(kind=report.kind, subject_id=report.subject_id, text=report.text)


class Report(models.Model):
    """One person's complaint. It copies the words, which may be gone before it is read."""

    NOTE_LENGTH = 300

    kind = models.CharField(max_length=12, help_text="One of `subjects.KINDS`.")
    subject_id = models.PositiveBigIntegerField()
    text = models.TextField()
    place = models.TextField(blank=True, help_text="The league that it was seen in, if any.")
    accused = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_against"
    )
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="reports_made",
        help_text="Null: a visitor, or somebody whose account has gone.",
    )
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    created_at = models.DateTimeField(default=clock.now)
    closed_at = models.DateTimeField(null=True, db_index=True)

    objects = ReportQuerySet.as_manager()

    class Meta:
        permissions = [("moderate", "Can act on reports and people, and post a site notice")]
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "subject_id", "text", "reporter"],
                condition=models.Q(closed_at=None),
                name="one_open_report_a_person",
            )
        ]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Action(models.Model):
    """A line of the log. It copies both names, so that it outlives a rename or an account."""

    class Kind(models.TextChoices):
        DISMISS = "dismiss", "Let stand"
        REMOVE = "remove", "Removed"
        RENAME = "rename", "Renamed"
        SILENCE = "silence", "Silenced"
        LIFT_SILENCE = "lift_silence", "Lifted the silence of"
        BAN = "ban", "Banned"
        LIFT_BAN = "lift_ban", "Lifted the ban on"
        CLEAR_CHAT = "clear_chat", "Removed all the chat of"
        UNSEAT = "unseat", "Gave robots the clubs of"
        POST_NOTICE = "post_notice", "Posted the notice"
        END_NOTICE = "end_notice", "Took down the notice"

    REASON_LENGTH = 200

    kind = models.CharField(max_length=12, choices=Kind, db_index=True)
    at = models.DateTimeField(default=clock.now)
    operator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="actions_taken"
    )
    operator_name = models.TextField(blank=True, help_text="Blank: the command line.")
    person = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="actions_against"
    )
    person_name = models.TextField(blank=True)
    subject_kind = models.CharField(max_length=12, blank=True)
    text = models.TextField(blank=True, help_text="The line, name or notice that it concerned.")
    new_name = models.TextField(blank=True)
    until = models.DateTimeField(null=True)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Action {self.pk}"

    @property
    def is_about_words(self) -> bool:
        """Rather than about a person, for whom the words are only the cause."""
        kinds = self.Kind
        on_reports = kinds.DISMISS, kinds.REMOVE, kinds.RENAME
        return self.kind in (*on_reports, kinds.POST_NOTICE, kinds.END_NOTICE)

    @property
    def is_in_force(self) -> bool:
        """A silence or a ban that can still be lifted."""
        if self.person is None:
            return False
        if self.kind == self.Kind.SILENCE:
            return self.person.is_silenced and self.person.silenced_until == self.until
        return self.kind == self.Kind.BAN and not self.person.is_active


class SiteNotice(models.Model):
    """What every open page shows. A new one replaces the last, under a new id."""

    LENGTH = 160  # two lines on the big screen

    text = models.CharField(max_length=LENGTH)
    until = models.DateTimeField(null=True, help_text="Null: until it is taken down.")

    def __str__(self) -> str:
        return self.text
