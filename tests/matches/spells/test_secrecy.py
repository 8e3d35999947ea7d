import re

import pytest

from matches.engine.touchline import CALLS
from matches.models import Room
from tests.support.matches import close_calls, open_calls, touchline_match
from tests.support.sessions import client_of
from tests.support.spells import GAMES, call, refusing

pytestmark = pytest.mark.django_db


PATHS = (
    "/matches/{}/",
    "/matches/{}/check/",
    "/matches/{}/calls/",
    "/api/v1/matches/{}",
    "/api/v1/matches",
    "/api/v1/matches?status=live",
    "/admin/matches/match/",
    "/admin/matches/match/{}/change/",
)


def everything(client, match):
    answers = [client.get(path.format(match.pk)) for path in PATHS]
    assert {answer.status_code for answer in answers} == {200}
    # Tokens and the names of actions differ each time.
    fresh = re.compile(r'\b[A-Za-z0-9]{64}\b(?<![0-9a-f]{64})|name="once" value="[^"]*"')
    versions = Room.objects.values_list("version", "board_version", "chat_version").get()
    return [fresh.sub("", answer.text) for answer in answers], versions


@pytest.mark.parametrize("game", ["wheel", "pitch"])
def test_a_rival_who_is_also_the_operator_learns_nothing_of_a_call(clock, owner, make_user, game):
    rival = make_user("Rita", is_staff=True, is_superuser=True)
    match, client = touchline_match(owner, rival, **GAMES[game]), client_of(rival)
    open_calls(match, clock, 1)
    clock.advance(3.999)
    silent = everything(client, match)

    for name in CALLS:
        call(match, owner, 1, name)
        assert everything(client, match) == silent


def test_nor_after_the_deadline_while_the_spell_cannot_be_sealed(match, clock, owner, make_user):
    client, seen = client_of(make_user("Rita", is_staff=True, is_superuser=True)), []
    for name in CALLS:
        call(match, owner, 1, name)
        clock.advance(120)
        with refusing('UPDATE "matches_match"'):
            seen.append(everything(client, match))
        clock.advance(-120)

    assert seen[0] == seen[1] == seen[2]


def test_nothing_is_published_to_other_processes(
    match, clock, owner, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as callbacks:
        call(match, owner, 1, "press")
        close_calls(match, clock)

    assert callbacks == []
