from django import forms

from ftbl_site.notices.models import Recipient
from leagues.models import Webhook
from leagues.notices.kinds import RESULTS, SITTING, STARTED

POSTS = {
    SITTING.name: "Who has yet to order, an hour before a sitting",
    RESULTS.name: "The results, with links to the replays",
    STARTED.name: "That a season has started",
}


class WebhookForm(forms.Form):
    address = forms.CharField(
        label="Webhook address",
        max_length=Recipient.ADDRESS_LENGTH,
        required=False,
        widget=forms.URLInput(attrs={"autocomplete": "off"}),
        help_text="In Slack, add an incoming webhook to an app. In Discord, look under a "
        "channel's Integrations.",
    )
    kinds = forms.MultipleChoiceField(
        label="Post",
        choices=POSTS,
        initial=list(POSTS),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    hides_scores = forms.BooleanField(label="Leave the scores out", required=False)

    @classmethod
    def showing(cls, webhook: Webhook | None) -> "WebhookForm":
        """Without its address, which anyone who saw it could post with."""
        chosen = {"kinds": webhook.kinds, "hides_scores": webhook.hides_scores} if webhook else {}
        return cls(initial=chosen)
