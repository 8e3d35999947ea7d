from django import forms

from leagues.rules.shapes import LEAGUE, OFFERED


class ShapeForm(forms.Form):
    """A request that names no shape gets a league."""

    shape = forms.TypedChoiceField(
        label="Competition",
        choices=[(name, shape.label) for name, shape in OFFERED.items()],
        required=False,
        initial=LEAGUE,
        empty_value=LEAGUE,
    )
