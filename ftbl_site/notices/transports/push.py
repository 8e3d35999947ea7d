"""Web push: a browser's maker passes on a message that only that browser can read."""

import json
from email.utils import parseaddr

from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.templatetags.static import static
from django.utils.crypto import salted_hmac
from webpush import WebPush
from webpush.types import WebPushMessage, WebPushSubscription
from webpush.vapid import VAPID

from ftbl_site.notices.messages import fit
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.transports.base import Letter
from ftbl_site.notices.transports.https import HttpsTransport

LONGEST_BODY = 1000  # The whole may have 4,096 bytes, with its escapes, link and encryption.


class Push(HttpsTransport):
    name, service = "push", "The browser's push service"
    hosts = (
        "fcm.googleapis.com",
        ".push.services.mozilla.com",
        ".notify.windows.com",
        ".push.apple.com",
    )

    def is_offered(self) -> bool:
        """Browsers need HTTPS, and Apple refuses a sender at localhost."""
        return settings.FTBL_URL.startswith("https://") and not _sender().endswith("@localhost")

    def send(self, recipient: Recipient, letter: Letter) -> None:
        title, lines = letter.message.title, letter.message.lines
        shown = {"title": title, "body": fit([line.text for line in lines], LONGEST_BODY)}
        shown |= {"link": lines[0].link, "tag": letter.name, "icon": static("img/icon-192.png")}
        text = json.dumps(shown, ensure_ascii=False)
        sealed = seal(recipient, text, int(letter.lifetime.total_seconds()))
        self.post(recipient.address, content=sealed.encrypted, headers=sealed.headers)

    @property
    def public_key(self) -> str:
        """For a browser to subscribe with."""
        return VAPID.get_application_server_key(_key().public_key())


def seal(recipient: Recipient, text: str, seconds: int = 0) -> WebPushMessage:
    """Raises `ValueError` if the browser's keys are not keys."""
    key = _key()
    private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    public = key.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo)
    browser = {"endpoint": recipient.address, "keys": recipient.keys}
    sender = WebPush(private, public, _sender(), ttl=seconds)
    return sender.get(text, WebPushSubscription.model_validate(browser))


def _key() -> ec.EllipticCurvePrivateKey:
    """Made from the secret key, so that every process has the same and none need be set."""
    # 31 bytes, since the number must be below the curve's order.
    secret = salted_hmac("web push", "key", algorithm="sha256").digest()[:31]
    return ec.derive_private_key(int.from_bytes(secret), ec.SECP256R1())


def _sender() -> str:
    return parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
