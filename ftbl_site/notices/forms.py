from django import forms

from ftbl_site.notices.kinds import KINDS
from ftbl_site.notices.models import Recipient


class KindsForm(forms.Form):
    kinds = forms.MultipleChoiceField(
        label="Tell me",
        choices=lambda: [(kind.name, kind.label) for kind in KINDS.values()],
        initial=lambda: list(KINDS),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class MailboxForm(KindsForm):
    field_order = ["address", "kinds"]

    address = forms.EmailField(label="E-mail address", max_length=254)


class BrowserForm(KindsForm):
    """The page's script fills in all but the kinds."""

    endpoint = forms.CharField(max_length=Recipient.ADDRESS_LENGTH, widget=forms.HiddenInput)
    p256dh = forms.CharField(max_length=100, widget=forms.HiddenInput)
    auth = forms.CharField(max_length=30, widget=forms.HiddenInput)
