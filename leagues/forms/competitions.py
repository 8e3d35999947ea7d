from django import forms


class ChampionshipForm(forms.Form):
    """The query string of a league's table, fixtures, cup and downloads."""

    season = forms.IntegerField(required=False, min_value=1)
    division = forms.IntegerField(required=False, min_value=1)
