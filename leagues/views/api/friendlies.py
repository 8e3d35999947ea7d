"""Challenges. Their link is their key, so whoever has it may read one, as on its page."""

from django.db import transaction
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from pydantic import Field

from ftbl_site.server.admission import entrance
from ftbl_site.web import limits
from ftbl_site.web.api import Body, StrictRouter, Token, caller
from ftbl_site.web.repeats import once
from leagues.hosting import friendlies
from leagues.models import Challenge
from leagues.views.api.schemas import Answer, Manager, SideName
from matches.engine.formats import Rules
from matches.reveal import Json

router = StrictRouter(auth=Token(), tags=["friendlies"])


class Terms(Body):
    rules: Rules = Field(default=Rules.STANDARD, strict=False)


class Yes(Body):
    word: str = Field(default="", description="Up to 64 letters and digits: your part of the draw.")


class ChallengeDocument(Answer):
    token: str
    link: str = Field(description="The page on which a person accepts it.")
    rules: Rules
    challenger: Manager
    opponent: Manager | None
    number: int = Field(description="Of its latest match, from 1.")
    accepted: bool = Field(description="Whether both have said yes to that one.")
    match: int
    side: SideName | None = Field(description="Yours, in that match.")


USUAL_TERMS, PLAIN_YES = Terms(), Yes()


@router.post("/friendlies", response=ChallengeDocument, summary="Make a challenge")
@entrance
def send_challenge(request: HttpRequest, terms: Terms = USUAL_TERMS) -> Json:
    """With an `Idempotency-Key` header, a repeat gives the same one."""
    user = caller(request)

    def send() -> str:
        limits.spend("challenges", user.pk)
        return friendlies.send_challenge(user, terms.rules.value).token

    return _document(request, once(request, send))


@router.get("/friendlies/{slug:token}", response=ChallengeDocument, summary="A challenge")
def get_challenge(request: HttpRequest, token: str) -> Json:
    return _document(request, token)


@router.put(
    "/friendlies/{slug:token}/matches/{int:number}",
    response=ChallengeDocument,
    summary="Accept a challenge, or offer or accept a rematch",
)
def say_yes(request: HttpRequest, token: str, number: int, yes: Yes = PLAIN_YES) -> Json:
    """The second to say yes to a number starts its match. A bot cannot take a person's link."""
    challenge, user = get_object_or_404(Challenge, token=token), caller(request)
    with transaction.atomic():
        friendlies.play(challenge, user, number, yes.word)
        if yes.word:  # the first to say yes has a part in the draw too
            friendlies.give_word(challenge, user, number, yes.word)
    return _document(request, token)


def _document(request: HttpRequest, token: str) -> Json:
    challenges = Challenge.objects.select_related("challenger", "opponent")
    challenge = get_object_or_404(challenges, token=token)
    latest = challenge.friendlies.latest()
    side = latest.side_of(request.user.pk)
    return {
        "token": token,
        "link": request.build_absolute_uri(challenge.get_absolute_url()),
        "rules": challenge.rules,
        "challenger": challenge.challenger,
        "opponent": challenge.opponent,
        "number": latest.number,
        "accepted": latest.accepted,
        "match": latest.match_id,
        "side": side and side.value,
    }
