"""Discord's webhooks."""

import re

import httpx

from ftbl_site.notices.messages import Line, fit
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.transports.base import Letter
from ftbl_site.notices.transports.https import HttpsTransport, is_on, parse
from ftbl_site.refusals import BadInput

LONGEST = 2000
PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+/?")
SUPPRESS_EMBEDS = 1 << 2
MARKUP = re.compile(r"[\\*_~`|<>@#:\[\]-]")


class Discord(HttpsTransport):
    name, service = "discord", "Discord"
    hosts = (".discord.com", ".discordapp.com")

    def recognises(self, url: httpx.URL) -> bool:
        return is_on(url, self.hosts) or bool(PATH.fullmatch(url.path))

    def check(self, address: str) -> httpx.URL:
        if not PATH.fullmatch(parse(address).path):
            raise BadInput("That is not a webhook's address. In Discord, press Copy Webhook URL.")
        return super().check(address)

    def send(self, recipient: Recipient, letter: Letter) -> None:
        text = [f"**{_plain(letter.message.title)}**", *map(_line, letter.message.lines)]
        body = {"content": fit(text, LONGEST), "flags": SUPPRESS_EMBEDS}
        # Unless it is told to wait, Discord answers before it knows whether the post was made.
        address = str(parse(recipient.address).copy_set_param("wait", "true"))
        self.post(address, json=body | {"allowed_mentions": {"parse": []}})


def _line(line: Line) -> str:
    return f"{_plain(line.text)} <{line.link}>" if line.link else _plain(line.text)


def _plain(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)
