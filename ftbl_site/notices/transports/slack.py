"""Slack's incoming webhooks, and those of the chat servers that imitate them."""

from html import escape

from ftbl_site.notices.messages import fit
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.transports.base import Letter
from ftbl_site.notices.transports.https import HttpsTransport

LONGEST = 4000  # Slack splits a longer text


class Slack(HttpsTransport):
    name, service = "slack", "Slack"
    hosts = ("hooks.slack.com", "hooks.slack-gov.com")

    def send(self, recipient: Recipient, letter: Letter) -> None:
        title, lines = letter.message.title, letter.message.lines
        text = [_plain(title), *(f"{_plain(line.text)} {line.link}".strip() for line in lines)]
        # A link's preview would show the score to those who hide it.
        plain = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
        self.post(recipient.address, json={"text": fit(text, LONGEST)} | plain)


def _plain(text: str) -> str:
    """Slack reads only &, < and >. Its imitators also take a bare @channel for a mention."""
    return escape(text, quote=False).replace("@", "@\N{WORD JOINER}")
