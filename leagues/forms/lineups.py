from typing import Any

from django import forms


class IdsField(forms.TypedMultipleChoiceField):
    """Any whole numbers. The write that takes them checks, under its lock, whose they are."""

    def valid_value(self, value: Any) -> bool:
        return True


class RotationForm(forms.Form):
    rest_below = forms.IntegerField(label="Fitness", required=False)
    pinned = IdsField(label="Player", coerce=int, required=False)
