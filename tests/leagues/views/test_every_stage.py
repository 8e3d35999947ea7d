"""Every page and button of a league, at every stage of its life, in the smallest pyramid."""

import pytest
from django.db import transaction

from leagues.hosting import founding, owning
from leagues.matchday import kickoff
from leagues.models import League
from tests.support.api import OPERATIONS, call_route, give_token
from tests.support.leagues import pyramid
from tests.support.routes import league_routes

Stage = League.Stage
ODD = "\0" + "9" * 30
FIELDS = ("action", "club", "fee", "fixture", "formation", "mini_times", "name", "pace", "player")


def failures(client, routes, fields):
    for name, path in routes:
        with transaction.atomic():
            is_api = name in OPERATIONS and not fields
            response = call_route(client, name, path) if is_api else client.get(path, fields)
            if response.status_code == 405:
                response = client.post(path, fields)
            transaction.set_rollback(True)
        if response.status_code >= 500:
            yield path


def life(host, league):
    """A career waits for its manager at each round, so here every deadline is brought forward."""
    if league.kind == League.Kind.HOSTED:
        yield "in the lobby"
    founding.start(league)
    yield "before its first draw"
    host.step(league)
    League.objects.update(due_at=host.clock.now())
    kickoff.freeze(league.pk)
    yield "kicking off"
    while league.stage != Stage.FINISHED:
        League.objects.filter(due_at=None).update(due_at=host.clock.now())
        host.step(league)
        if (league.stage, league.round_number) == (Stage.PLAYING, 2):
            yield "in a cup round"
    yield "at the season's end"


def fall_on_hard_times(league):
    """Deep in debt with a bid open, and with too few fit players for a side."""
    club = league.clubs.exclude(manager=None).get()
    if wanted := league.players.listed().filter(club=None).first():
        club.bids.get_or_create(player=wanted, tenure=club.tenure, defaults={"fee": 1})
    league.clubs.filter(pk=club.pk).update(cash=-400_000)
    club.players.filter(number__lte=12).update(injured_for=3)


@pytest.mark.parametrize(
    ("kind", "format", "in_trouble"),
    [("hosted", "wheel", False), ("career", "pitch", False), ("career", "wheel", True)],
)
def test_no_page_or_button_fails_at_any_stage(client, host, owner, kind, format, in_trouble):
    league = host.lobby(
        owner, clubs=pyramid(2, 2), legs=1, management=True, format=format, kind=kind
    )
    client.raise_request_exception = False
    client.force_login(owner)
    give_token(client, owner)
    for stage in life(host, league):
        if in_trouble:
            fall_on_hard_times(league)
        assert not list(failures(client, league_routes(league, owner.clubs.get()), {})), stage


def test_no_page_or_button_fails_on_huge_ids_or_odd_fields(client, host, owner):
    league = host.league(owner, clubs=pyramid(2, 2), management=True)
    owning.set_paused(league, True)
    client.raise_request_exception = False
    client.force_login(owner)
    give_token(client, owner)
    club = owner.clubs.get()
    assert not list(failures(client, league_routes(league, club, number=10**30), {}))
    for text in ODD, ODD[1:]:
        fields = dict.fromkeys((*FIELDS, "division", "page", "season"), text)
        assert not list(failures(client, league_routes(league, club), fields))
