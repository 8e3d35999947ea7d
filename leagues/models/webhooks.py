from django.db import models

from ftbl_site.notices.models import Recipient
from leagues.models.leagues import League


class Webhook(Recipient):
    """A league's chat channel. It is a child of `Recipient`, so that both go with the league."""

    league = models.OneToOneField(League, models.CASCADE, related_name="webhook")
    hides_scores = models.BooleanField(default=False)
