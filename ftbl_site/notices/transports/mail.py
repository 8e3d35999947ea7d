"""E-mail, in plain text, with the headers that give a mail program its Unsubscribe button."""

from smtplib import SMTPRecipientsRefused, SMTPResponseException
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse

from ftbl_site.notices.models import Recipient
from ftbl_site.notices.transports.base import Failure, Gone, Later, Letter, Transport

NO_SUCH_MAILBOX = b"5.1.1"


class Mail(Transport):
    name = "mail"

    def is_offered(self) -> bool:
        return super().is_offered() and settings.FTBL_MAIL

    def send(self, recipient: Recipient, letter: Letter) -> None:
        stop = settings.FTBL_URL + reverse("notices_unsubscribe", args=[recipient.token])
        paragraphs = [f"{line.text}\n{line.link}".strip() for line in letter.message.lines]
        mail = EmailMessage(
            subject=" ".join(letter.message.title.split()),
            body="\n\n".join([*paragraphs, f"-- \nStop these mails: {stop}\n"]),
            to=[recipient.address],
            headers={
                "Message-ID": f"<notice.{letter.name}@{urlsplit(stop).hostname}>",
                "Auto-Submitted": "auto-generated",
                "List-Unsubscribe": f"<{stop}>",
                "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            },
        )
        try:
            mail.send()
        except SMTPRecipientsRefused as refusal:
            raise _failure(*next(iter(refusal.recipients.values()))) from None
        except SMTPResponseException as refusal:
            raise _failure(refusal.smtp_code, b"") from None
        except OSError as error:
            raise Later(f"The mail server could not be reached: {type(error).__name__}.") from None


def _failure(code: int, reason: bytes) -> Failure:
    if reason.startswith(NO_SUCH_MAILBOX):
        return Gone("There is no such mailbox.")
    return (Later if code < 500 else Failure)(f"The mail server answered {code}.")
