"""Accounts that a program plays. They have no password, so their tokens are their only keys."""

import hashlib

from django.db import IntegrityError, transaction

from ftbl_site.accounts import api_tokens
from ftbl_site.accounts.models import User
from ftbl_site.names import clean_name, name_key
from ftbl_site.refusals import Refusal

MOST_BOTS = 5  # for one person
TOKEN_LABEL = "Bot token"


class CannotMakeBot(Refusal):
    pass


@transaction.atomic
def create(name: str, keeper: User | None = None) -> User:
    """No keeper means the operator."""
    name = _clean(name)
    if keeper:
        User.objects.select_for_update(no_key=True).get(pk=keeper.pk)
        if keeper.is_guest:
            raise CannotMakeBot("A guest cannot have bots. Choose a name and password first.")
        if keeper.bots.count() >= MOST_BOTS:
            raise CannotMakeBot(f"You can have {MOST_BOTS} bots. Delete one first.")
    try:
        return User.objects.create_user(_username(name), name=name, is_bot=True, keeper=keeper)
    except IntegrityError:
        raise CannotMakeBot(f"There is a bot called {name} already.") from None


@transaction.atomic
def renew_token(bot: User) -> str:
    """A bot has one token at a time, so this revokes any other."""
    User.objects.select_for_update(no_key=True).get(pk=bot.pk)
    bot.api_tokens.all().delete()
    return api_tokens.issue(bot, TOKEN_LABEL)


def named(name: str) -> User | None:
    """By the name that it was made with."""
    return User.objects.filter(username=_username(_clean(name)), is_bot=True).first()


def _clean(name: str) -> str:
    return clean_name(name.removesuffix(User.BOT_MARK), "A bot's name", User.BOT_NAME_LENGTH)


def _username(name: str) -> str:
    """It keeps bots' names unique, and is too long for a person to sign up with."""
    return f"bot-{hashlib.sha256(name_key(name).encode()).hexdigest()[:32]}"
