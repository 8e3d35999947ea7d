import re

from django import forms

from ftbl_site import crests
from leagues.rules.kits import Look


class LookForm(forms.Form):
    """A colour is given as #rrggbb, since a club from a file may keep one that is not on offer."""

    shirt = forms.RegexField(re.compile(r"^#[0-9a-fA-F]{6}\Z"))
    trim = forms.RegexField(re.compile(r"^#[0-9a-fA-F]{6}\Z"))
    pattern = forms.IntegerField(min_value=0, max_value=len(crests.PATTERNS) - 1)
    emblem = forms.IntegerField(min_value=0, max_value=len(crests.EMBLEMS) - 1)

    @property
    def look(self) -> Look:
        chosen = self.cleaned_data
        return Look([chosen["shirt"], chosen["trim"]], (chosen["pattern"], chosen["emblem"]))
