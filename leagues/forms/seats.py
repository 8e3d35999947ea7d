from django import forms

from ftbl_site.accounts.forms import persons_name
from leagues.rules.clubs import NAME_LENGTH


class SeatForm(forms.Form):
    club = forms.IntegerField(required=False)


class OwnNameForm(forms.Form):
    own_name = forms.CharField(required=False)

    def clean_own_name(self) -> str:
        name: str = self.cleaned_data["own_name"]
        return name and persons_name(name)


class ClubNameForm(forms.Form):
    name = forms.CharField(label="Club's name", max_length=NAME_LENGTH)
