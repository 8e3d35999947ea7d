from base64 import urlsafe_b64decode
from datetime import timedelta
from urllib.parse import urlsplit

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from ftbl_site.notices.messages import Line, Message
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.transports import DISCORD, MAIL, PUSH, SLACK
from ftbl_site.notices.transports.base import Failure, Gone, Later, Letter
from ftbl_site.refusals import BadInput
from tests.support.receivers import SITE, Browser

WEBHOOK = "/api/webhooks/1/a-B_c"
NOISY = "@everyone <!channel> **[Win](x)**"
MANY = [Line("\N{SOCCER BALL}" * 40, "/matches/1/")] * 200


def letter(*lines, title="Full time"):
    return Letter("7.1", Message(title, lines or [Line("A 1-0 B", "/matches/1/")]), timedelta(1))


def push_to(service, *lines):
    browser = Browser(service.address("/push"))
    PUSH.send(Recipient(address=browser.endpoint, keys=browser.keys), letter(*lines))
    return browser, service.posts[0]


@pytest.mark.parametrize(
    ("transport", "address"),
    [
        (SLACK, " https://hooks.slack.com/services/T0/B0/x "),
        (DISCORD, f"https://discord.com{WEBHOOK}"),
        (DISCORD, f"https://canary.discord.com:443{WEBHOOK}?thread_id=5"),
        (PUSH, "https://fcm.googleapis.com/fcm/send/x"),
        (PUSH, "https://updates.push.services.mozilla.com/wpush/v2/x"),
        (PUSH, "https://wns2-par02p.notify.windows.com/w/?token=x"),
        (PUSH, "https://web.push.apple.com/x"),
    ],
)
def test_each_services_own_addresses_are_taken(transport, address):
    assert transport.check(address).host == urlsplit(address.strip()).hostname


@pytest.mark.parametrize(
    ("transport", "address", "cause"),
    [
        (SLACK, "http://hooks.slack.com/services/x", "https://"),
        (SLACK, "hooks.slack.com/services/x", "https://"),
        (SLACK, "https://hooks.slack.com@chat.example/", "no name or password"),
        (SLACK, "https://hooks.slack.com.chat.example/", "does not send"),
        (SLACK, "https://chat.example/#hooks.slack.com", "does not send"),
        (SLACK, "https://hooks.slack.com:8443/", "does not send"),
        (SLACK, "https://hooks.slack.com:port/", "not a web address"),
        (SLACK, "https://", "does not send"),
        (DISCORD, f"https://notdiscord.example{WEBHOOK}", "does not send"),
        (DISCORD, "https://discord.com/channels/1/2", "Copy Webhook URL"),
        (PUSH, "https://hooks.slack.com/services/x", "does not send"),
    ],
)
def test_any_other_address_is_refused_with_the_cause(transport, address, cause):
    with pytest.raises(BadInput, match=cause):
        transport.check(address)


def test_slack_is_sent_names_as_text(service):
    SLACK.send(Recipient(address=service.address()), letter(Line(NOISY, "/a/"), title="<@U1>"))
    (body,) = service.bodies()
    assert body["text"].replace("\N{WORD JOINER}", "^").splitlines() == [
        "&lt;@^U1&gt;",
        f"@^everyone &lt;!channel&gt; **[Win](x)** {SITE}/a/",
    ]
    assert (body["mrkdwn"], body["unfurl_links"]) == (False, False)


def test_discord_is_sent_names_as_text(service):
    DISCORD.send(Recipient(address=service.address(WEBHOOK)), letter(Line(NOISY, "/a/")))
    (body,) = service.bodies()
    shown = r"\@everyone \<!channel\> \*\*\[Win\](x)\*\*"
    assert body["content"] == f"**Full time**\n{shown} <{SITE}/a/>"
    assert body["allowed_mentions"] == {"parse": []}
    assert service.posts[0].path == f"{WEBHOOK}?wait=true"


@pytest.mark.parametrize(
    ("transport", "field", "most"), [(SLACK, "text", 4000), (DISCORD, "content", 2000)]
)
def test_a_long_post_is_cut_between_lines(service, transport, field, most):
    transport.send(Recipient(address=service.address(WEBHOOK)), letter(*MANY))
    _, *kept, rest = (text := service.bodies()[0][field]).splitlines()
    assert len(text) <= most
    assert rest == f"And {len(MANY) - len(kept)} more."


def test_only_its_browser_can_read_a_push_message(service):
    browser, post = push_to(service)
    assert b"Full time" not in post.body
    wanted = {"title": "Full time", "body": "A 1-0 B", "link": f"{SITE}/matches/1/"}
    assert wanted.items() <= browser.read(post).items()


def test_a_push_message_is_signed_with_the_key_that_browsers_subscribe_to(service):
    _, post = push_to(service)
    token, key = post.headers["Authorization"].removeprefix("vapid t=").split(", k=")
    assert key == PUSH.public_key
    point = urlsafe_b64decode(f"{key}==")
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    claims = jwt.decode(token, public, ["ES256"], audience="https://127.0.0.1")
    assert claims["sub"] == "mailto:notices@ftbl.example"


def test_a_push_message_waits_for_a_phone_that_is_off(service):
    assert push_to(service)[1].headers["TTL"] == "86400"


def test_a_long_push_message_fits_one_record(service):
    assert len(push_to(service, *[Line('"\\' * 50, "/a/")] * 200)[1].body) <= 4096


@pytest.mark.parametrize(
    "changes", [{"FTBL_URL": "http://ftbl.example"}, {"DEFAULT_FROM_EMAIL": "ftbl@localhost"}]
)
def test_push_is_not_offered_where_it_cannot_work(notices_on, settings, changes):
    assert PUSH.is_offered()
    for name, value in changes.items():
        setattr(settings, name, value)
    assert not PUSH.is_offered()


def test_a_mail_has_one_click_unsubscribing(mail_server):
    MAIL.send(Recipient(address="sam@ftbl.example", token="t0k"), letter())
    (mail,) = mail_server.mails
    assert mail["List-Unsubscribe"] == f"<{SITE}/notices/stop/t0k/>"
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert f"{SITE}/matches/1/" in mail.get_content()


def test_a_title_cannot_add_a_header(mail_server):
    MAIL.send(Recipient(address="sam@ftbl.example"), letter(title="Ligue é\r\nBcc: x@ftbl.example"))
    assert mail_server.mails[0]["Subject"] == "Ligue é Bcc: x@ftbl.example"


@pytest.mark.parametrize(
    ("reply", "kind"),
    [("451 4.7.1 Greylisted", Later), ("550 5.1.1 No such user", Gone), ("554 5.7.1 No", Failure)],
)
def test_a_mail_servers_refusal_is_told_apart(mail_server, reply, kind):
    mail_server.refusals.append(reply)
    with pytest.raises(Failure) as raised:
        MAIL.send(Recipient(address="sam@ftbl.example"), letter())
    assert raised.type is kind
