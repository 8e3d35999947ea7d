from django import forms
from django.db.models import BigIntegerField

from leagues.rules.pools import MOST_GOALS


class PredictionForm(forms.Form):
    match = forms.IntegerField(min_value=1, max_value=BigIntegerField.MAX_BIGINT)
    home = forms.IntegerField(label="Home score", min_value=0, max_value=MOST_GOALS)
    away = forms.IntegerField(label="Away score", min_value=0, max_value=MOST_GOALS)
