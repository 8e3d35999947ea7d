"""Telling the other person that a friendly is waiting for him."""

from datetime import timedelta

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.notices import outbox
from ftbl_site.notices.messages import Line, Message
from ftbl_site.notices.models import Recipient
from leagues.models import Challenge
from leagues.notices.kinds import FRIENDLIES

LIVE_FOR = timedelta(minutes=10)  # after that, a match that was about to start is long over


def can_challenge(challenger: User, rival: User) -> bool:
    """Only somebody whom he has played, so that strangers cannot ring each other's phones."""
    return bool(_reaching(rival, challenger)) and challenger.results.filter(rival=rival).exists()


def tell_of_challenge(challenge: Challenge, rival: User) -> bool:
    """False if he cannot be told. One person is heard from at most once an hour."""
    challenger = challenge.challenger
    if not can_challenge(challenger, rival):
        return False
    key = f"challenge {challenger.pk} {clock.now():%F %H}"
    if any(each.notices.filter(key=key).exists() for each in rival.recipients.all()):
        return False
    message = _message(challenge, f"{challenger} challenges you", "Accept, and it kicks off.")
    outbox.post(dict.fromkeys(_reaching(rival, challenger), message), key)
    return True


def tell_of_rematch(challenge: Challenge, number: int, by: User) -> None:
    message = _message(challenge, f"{by} wants a rematch", "Accept, and it kicks off.")
    recipients = _reaching(challenge.rival_of(by), by)
    outbox.post(dict.fromkeys(recipients, message), f"rematch {challenge.pk} {number}")


def tell_of_acceptance(challenge: Challenge, by: User) -> None:
    message = _message(challenge, f"{by} has taken your challenge", "It is kicking off now.")
    recipients, until = _reaching(challenge.challenger, by), clock.now() + LIVE_FOR
    outbox.post(dict.fromkeys(recipients, message), f"taken {challenge.pk}", until)


def _reaching(person: User | None, sender: User) -> list[Recipient]:
    if person is None or not outbox.is_open() or person.muted.contains(sender):
        return []
    return outbox.recipients_of([person.pk], FRIENDLIES)


def _message(challenge: Challenge, title: str, text: str) -> Message:
    return Message(title, [Line(text, challenge.get_absolute_url())])
