from django import forms


class CaughtUpForm(forms.Form):
    until = forms.DateTimeField()
    watch = forms.IntegerField(min_value=1, required=False)
