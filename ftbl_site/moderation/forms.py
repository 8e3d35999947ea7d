from datetime import timedelta
from typing import Any

from django import forms

from ftbl_site import names
from ftbl_site.moderation.acting import Decision
from ftbl_site.moderation.models import Action, Report, SiteNotice
from ftbl_site.moderation.reporting import Case

SILENCES = {1: "an hour", 24: "a day", 7 * 24: "a week", 30 * 24: "30 days"}  # by hours
NOTICE_MINUTES = {15: "15 minutes", 60: "An hour", 24 * 60: "A day", 0: "Until taken down"}


class LineField(forms.CharField):
    """One line, with nothing in it that could garble the page around it."""

    def clean(self, value: Any) -> str:
        line = names.tidy(super().clean(value))
        if names.has_piled_marks(line):
            raise forms.ValidationError(f"A letter can have at most {names.MOST_MARKS} accents.")
        return line


class ReportForm(forms.Form):
    note = LineField(
        label="What is wrong with it?",
        help_text="Optional. Only the site's operator reads this.",
        max_length=Report.NOTE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )


class ReasonForm(forms.Form):
    reason = LineField(
        label="Reason",
        help_text="Optional, for the log. The person can read it, in the download of their data.",
        max_length=Action.REASON_LENGTH,
        required=False,
    )


class DecisionForm(ReasonForm):
    new_name = forms.CharField(required=False)
    person = forms.ChoiceField(
        choices=[
            ("", "Do nothing"),
            *((str(hours), f"Silence for {length}") for hours, length in SILENCES.items()),
            ("ban", "Ban"),
        ],
        required=False,
    )

    def __init__(self, case: Case, data: Any = None) -> None:
        super().__init__(data, auto_id=f"case-{case.first.pk}-%s")
        choices = [("keep", "Let it stand"), ("remove", "Remove it")]
        if case.kind.is_name:
            choices[1:] = [("remove", "Make up another"), ("rename", "Rename it")]
        self.fields["words"] = forms.ChoiceField(
            label=f"The {case.kind.label}",
            choices=choices,
            widget=forms.RadioSelect,
            required=case.still_stands,
        )
        self.fields["person"].label = str(case.first.accused)

    def clean(self) -> None:
        if self.cleaned_data.get("words") == "rename" and not self.cleaned_data.get("new_name"):
            self.add_error("new_name", "Type the new name.")

    @property
    def decision(self) -> Decision:
        words, person = self.cleaned_data["words"], self.cleaned_data["person"]
        return Decision(
            removes=words == "remove",
            new_name=self.cleaned_data["new_name"] if words == "rename" else "",
            silence=timedelta(hours=int(person)) if person.isdigit() else None,
            bans=person == "ban",
        )


class PersonForm(ReasonForm):
    """Each of a person's buttons posts this, with its own `action`."""

    ACTIONS = ("rename", "silence", "lift_silence", "ban", "lift_ban", "clear_chat", "unseat")

    action = forms.ChoiceField(choices=[(each, each) for each in ACTIONS])
    new_name = forms.CharField(
        required=False, widget=forms.TextInput({"placeholder": "Made up, if blank"})
    )
    hours = forms.TypedChoiceField(
        label="Silence for", choices=SILENCES.items(), coerce=int, required=False, initial=24
    )

    def clean(self) -> None:
        if self.cleaned_data.get("action") == "silence" and not self.cleaned_data.get("hours"):
            self.add_error("hours", "Choose how long the silence lasts.")


class NoticeForm(forms.Form):
    text = forms.CharField(
        label="Tell everybody",
        max_length=SiteNotice.LENGTH,
        widget=forms.Textarea({"rows": 2, "placeholder": "We upgrade at 21:00 UTC. Back at once."}),
    )
    minutes = forms.TypedChoiceField(
        label="Show it for", choices=NOTICE_MINUTES.items(), coerce=int, initial=60
    )
