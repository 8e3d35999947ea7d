from django import forms

from leagues.hosting import careers
from leagues.rules import pyramid
from matches.models import FORMAT_CHOICES


class CareerForm(forms.Form):
    format = forms.ChoiceField(choices=FORMAT_CHOICES, initial="pitch", widget=forms.RadioSelect)
    level = forms.TypedChoiceField(
        choices=[(level, level) for level in pyramid.LEVELS],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect,
        help_text="1 is for beginners. Each level up makes robots stronger against you, and cup "
        "upsets rarer. Your starting cash is the same.",
    )
    club = forms.ChoiceField(
        choices=[(club.name, club.name) for club in careers.STARTING_CLUBS],
        initial=careers.STARTING_CLUBS[1].name,
    )
