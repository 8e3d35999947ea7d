"""What a person whom the operator has silenced or banned is told."""

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest
from django.utils.timesince import timeuntil

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal

BANNED = "The site's operator has banned this account."


class Silenced(Refusal):
    status = 403


class Banned(Refusal):
    status = 403


def check_may_speak(user: User) -> None:
    """For any write that puts his own words before others: a chat line, or a name."""
    if user.is_silenced:
        raise Silenced(silence_in_words(user))


def silence_in_words(user: User) -> str:
    assert user.silenced_until
    left = timeuntil(user.silenced_until, clock.now())
    return f"The site's operator has silenced you. You can chat and choose names again in {left}."


def check_browser_is_not_banned(request: HttpRequest) -> None:
    """A new guest would be a way round a ban, and would end a session that may be restored."""
    user_id = request.session.get(SESSION_KEY)
    if user_id and User.objects.filter(pk=user_id, is_active=False).exists():
        raise Banned(BANNED)
