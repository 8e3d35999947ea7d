from django import forms

from leagues.rules.clubs import NAME_LENGTH


class SeatForm(forms.Form):
    club = forms.IntegerField(required=False)


class ClubNameForm(forms.Form):
    name = forms.CharField(label="Club's name", max_length=NAME_LENGTH)
