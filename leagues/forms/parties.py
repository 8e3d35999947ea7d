from django import forms

from leagues.rules.formats import FORMATS
from leagues.rules.pyramid import MAX_CLUBS
from leagues.rules.shapes import OFFERED


class CodeForm(forms.Form):
    code = forms.CharField(label="Room code", max_length=40)


class ArrivalForm(forms.Form):
    name = forms.CharField(label="Name", strip=False)  # `names.clean_name` has the rules
    kit = forms.IntegerField(label="Kit", required=False, min_value=0, max_value=MAX_CLUBS - 1)


class GameForm(forms.Form):
    shape = forms.ChoiceField(choices=lambda: [(name, name) for name in OFFERED])
    format = forms.ChoiceField(choices=lambda: [(name, name) for name in FORMATS])


class SwitchForm(forms.Form):
    """It names the state that is wanted, so that a second tap does not undo the first."""

    on = forms.BooleanField(required=False)
