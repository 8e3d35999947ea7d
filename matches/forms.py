from typing import Any

from django import forms
from django.http import QueryDict

from ftbl_site.refusals import BadInput
from matches.engine.touchline import CALLS
from matches.reveal import Json

MOST_SHIRTS = 11  # only bounds the input: the engine knows how many changes are allowed


class ShirtsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[int]:
        given = [each for each in value or () if each]
        if len(given) > MOST_SHIRTS:
            raise forms.ValidationError("That is more substitutions than a side has players.")
        words = dict.fromkeys(["invalid", "min_value", "max_value"], "Name players by number.")
        shirt = forms.IntegerField(min_value=1, max_value=9999, error_messages=words)
        return [shirt.clean(each) for each in given]


class DecisionForm(forms.Form):
    """Only the shape of what was sent. Whether it is allowed is for the engine to say."""

    call = forms.ChoiceField(
        choices=[(call.value, call.label) for call in CALLS],
        required=False,
        error_messages={"invalid_choice": "A call is press, keep or counter."},
    )
    formation = forms.CharField(required=False, max_length=10)
    off = ShirtsField(required=False)
    on = ShirtsField(required=False)


def decision_in(posted: QueryDict) -> Json:
    form = DecisionForm(posted)
    if not form.is_valid():
        raise BadInput(next(iter(form.errors.values()))[0])
    given = form.cleaned_data
    if len(given["off"]) != len(given["on"]):
        raise BadInput("For each player who comes off, name one who comes on.")
    said = {"call": given["call"]} if given["call"] else {}
    if posted.keys() & {"formation", "off", "on"}:
        pairs = [list(pair) for pair in zip(given["off"], given["on"], strict=True)]
        said |= {"formation": given["formation"], "substitutions": pairs}
    if not said:
        raise BadInput("Make a call: press, keep or counter.")
    return said
