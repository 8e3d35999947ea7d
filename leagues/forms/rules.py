from django import forms

from leagues.rules.rule_sets import CALL_SECONDS
from matches.engine.formats import Rules
from matches.engine.registry import rules_choices
from matches.engine.setups import Format
from matches.engine.touchline.calls import CALLS


class RulesForm(forms.Form):
    """A page suggests Touchline. A request that names no rules is Standard, as in version 1.0."""

    rules = forms.TypedChoiceField(
        choices=rules_choices,
        required=False,
        initial=Rules.TOUCHLINE.value,
        empty_value=Rules.STANDARD.value,
    )


class PlayNowForm(RulesForm):
    format = forms.TypedChoiceField(
        choices=[(each.value, each.value) for each in Format],
        required=False,
        empty_value=Format.WHEEL.value,
    )


class CallTimeForm(forms.Form):
    call_seconds = forms.TypedChoiceField(
        label="Time for each call",
        choices=[(seconds, f"{seconds} seconds") for seconds in CALL_SECONDS],
        coerce=int,
        required=False,
        initial=CALL_SECONDS[0],
        widget=forms.RadioSelect,
    )

    def clean_call_seconds(self) -> int:
        return int(self.cleaned_data["call_seconds"] or CALL_SECONDS[0])


def _favourite(label: str) -> forms.ChoiceField:
    choices = [("", "Assistant"), *((call.value, call.label) for call in CALLS)]
    return forms.ChoiceField(label=label, choices=choices, required=False, widget=forms.RadioSelect)


class StandingPlanForm(forms.Form):
    behind = _favourite("When behind")
    level = _favourite("When level")
    ahead = _favourite("When ahead")


class ChallengeForm(RulesForm):
    rival = forms.IntegerField(required=False, widget=forms.HiddenInput)
