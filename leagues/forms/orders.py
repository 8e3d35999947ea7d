from django import forms
from django.db.models import BigIntegerField

from leagues.rules.mini_times import FEWEST, MOST


class OrderForm(forms.Form):
    fixture = forms.IntegerField(min_value=1, max_value=BigIntegerField.MAX_BIGINT)
    mini_times = forms.IntegerField(required=False)
    word = forms.CharField(required=False)
    ready = forms.BooleanField(required=False)


class StandingOrderForm(forms.Form):
    mini_times = forms.TypedChoiceField(
        label="Spins when you give no order",
        choices=[("", "An even share"), *((each, str(each)) for each in range(FEWEST, MOST + 1))],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
        help_text="It is lowered if need be, to keep one for each match still to come.",
    )
