from django import forms

from leagues.rules.facilities import PLANS
from leagues.rules.training import Focus


class FocusForm(forms.Form):
    focus = forms.ChoiceField(required=False, choices=[(each.value, each) for each in Focus])


class WorksForm(forms.Form):
    facility = forms.ChoiceField(choices=[(each, plans.name) for each, plans in PLANS.items()])
    to_level = forms.IntegerField(label="level")


class ProspectForm(forms.Form):
    prospect = forms.IntegerField()


class LoanForm(forms.Form):
    owed = forms.IntegerField(error_messages={"invalid": "Give a whole number of pounds."})


class AnswerForm(forms.Form):
    offer = forms.IntegerField()
    answer = forms.ChoiceField(choices=[("accept", "Accept"), ("refuse", "Refuse")])
