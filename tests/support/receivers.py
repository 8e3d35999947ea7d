"""Stand-ins on loopback for the services that notices go to."""

import json
import os
import ssl
import threading
from base64 import urlsafe_b64encode
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import http_ece
import pytest
import trustme
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.processes import HOST, free_port

SITE, SENDER = "https://ftbl.example", "FTBL <notices@ftbl.example>"
HANG = None


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.posts.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        answers = service.answers.get(self.path.partition("?")[0])
        if (answer := answers.pop(0) if answers else (200, {}, "ok")) is HANG:
            service.closing.wait()
            return
        status, headers, words = answer
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(words)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(words.encode())

    def log_message(self, *_):
        pass


class Service(ThreadingHTTPServer):
    """An HTTPS server. It takes every post, unless `answers` has others for that path."""

    def __init__(self, folder):
        super().__init__((HOST, 0), _Handler)
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(HOST).configure_cert(context)
        self.authority = folder / "authority.pem"
        authority.cert_pem.write_to_path(self.authority)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host = f"{HOST}:{self.server_port}"
        self.posts, self.answers, self.closing = [], {}, threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def environment(self):
        """For a process of the site that is to send its notices here."""
        site = {"FTBL_URL": SITE, "DEFAULT_FROM_EMAIL": SENDER, "FTBL_NOTICE_HOSTS": self.host}
        return site | {"SSL_CERT_FILE": str(self.authority), "no_proxy": HOST}

    def address(self, path="/hook"):
        return f"https://{self.host}{path}"

    def bodies(self):
        return [json.loads(post.body) for post in self.posts]

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Browser:
    """What a browser keeps of a push subscription."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint, self.keys = endpoint, {"p256dh": _text(point), "auth": _text(self._auth)}

    def read(self, post):
        return json.loads(
            http_ece.decrypt(post.body, private_key=self._key, auth_secret=self._auth)
        )


class MailServer:
    def __init__(self):
        self.mails, self.refusals = [], []

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusals.pop(0) if self.refusals else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def _text(key):
    return urlsafe_b64encode(key).decode().rstrip("=")


@pytest.fixture
def notices_on(settings):
    settings.FTBL_URL, settings.DEFAULT_FROM_EMAIL, settings.FTBL_MAIL = SITE, SENDER, True


@pytest.fixture
def service(notices_on, settings, tmp_path, monkeypatch):
    with Service(tmp_path) as service:
        settings.FTBL_NOTICE_HOSTS = [service.host]
        monkeypatch.setenv("SSL_CERT_FILE", str(service.authority))
        monkeypatch.setenv("no_proxy", HOST)
        yield service


@pytest.fixture
def mail_server(notices_on, settings):
    server = MailServer()
    controller = Controller(server, HOST, free_port(), server_hostname="mail.test")
    controller.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = HOST, controller.port
    yield server
    controller.stop()
