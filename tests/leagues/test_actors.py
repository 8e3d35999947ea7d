"""Requests that pass their view's check, and reach the write after the sender lost the right."""

from functools import partial

import pytest
from django.apps import apps
from django.db import transaction
from django.urls import reverse

from leagues import actors
from leagues.club import transfers
from leagues.hosting import founding, joining, owning
from leagues.matchday import orders
from leagues.models import Fixture, League, Webhook
from leagues.models.leagues import LeagueQuerySet
from matches.models import ChatLine, Room
from tests.support.api import BODIES, OPERATIONS, call_route, give_token
from tests.support.building import intake, midfielder, robots_offer
from tests.support.routes import routes
from tests.support.squads import for_sale

# They change only the sender's own session or news, or take him out of a league that he is out of.
HARMLESS = {"club_news_scores", "club_news_reveal", "league_caught_up", "league_leave", "api:leave"}
HARMLESS |= {"league_react"}  # A reaction changes nothing.
# They refuse anybody in a hosted league that is under way.
NOT_NOW = {
    "career_play",
    "career_job",
    "career_sackings",
    "career_play_offs",
    "career_record",
    "league_start",
    "league_play_again",
    "api:play_again",
}


def everything():
    tables = [*apps.get_app_config("leagues").get_models(), ChatLine, Room.members.through]
    return [list(table.objects.order_by("pk").values()) for table in tables]


def writes(client, league, club, other):
    """Each write under a league, as a function that sends what would be accepted."""
    wanted, own = for_sale(league, 60_000), club.players.filter(position="midfielder").first()
    line = league.room.chat.create(author=other, text="Hello")
    ids = {"slug": league.slug, "user_id": other.pk, "line_id": line.pk, "club_id": club.pk}
    fields = {"fixture": orders.open_fixture(club).pk, "mini_times": 2, "formation": "5-4-1"}
    fields |= {"name": "Usurpers", "pace": "live"}
    others = Fixture.objects.in_round(league).exclude(pk=fields["fixture"])
    fields |= {"match": others.first().match_id, "home": 1, "away": 0}
    fields |= {"facility": "ground", "to_level": 1, "prospect": intake(club)[0].pk}
    fields |= {"offer": robots_offer(own).pk, "answer": "accept", "owed": 50_000}
    unlisted = midfielder(other.clubs.get())
    players = {"player_bid": wanted, "player_withdraw": wanted, "player_offer": unlisted}
    fees = {wanted: 60_000, unlisted: 90_000, own: own.value}
    fields |= {"shirt": "#d3202f", "trim": "#1d4fd7", "pattern": 7, "emblem": 0}
    players |= {"api:put_bid": wanted, "api:put_offer": unlisted}
    ids |= {f"{each}_id": fields[each] for each in ("fixture", "offer", "prospect")}
    reads = {name for name, operation in OPERATIONS.items() if operation.methods == ["GET"]}
    for name, arguments in routes().items():
        if (
            {"slug", "fixture_id"} & set(arguments)
            and name not in reads
            and name not in HARMLESS | NOT_NOW
        ):
            player = players.get(name, own)
            known = ids | {"player_id": player.pk, "number": 1}
            path = reverse(name, kwargs={each: known[each] for each in arguments})
            fee = {"fee": fees[player]}
            send = partial(client.post, path, fields | fee)
            if name in OPERATIONS:
                changes = fee if "fee" in BODIES.get(name, ()) else {}
                send = partial(call_route, client, name, path, **changes)
            with transaction.atomic():
                status = send().status_code
                transaction.set_rollback(True)
            if status != 405:
                assert status < 400, name
                yield name, send


def test_no_request_in_flight_from_somebody_just_removed_changes_anything(
    client, host, owner, member, outsider, monkeypatch, notices_on
):
    league = host.league(owner, member, management=True, public=False)
    Webhook.objects.create(league=league, transport="slack", address="https://chat.example/")
    club, lock, tried = owner.clubs.get(), LeagueQuerySet.lock, []
    client.force_login(owner)
    give_token(client, owner)

    def replace_him_first(queryset, league_id):
        monkeypatch.setattr(LeagueQuerySet, "lock", lock)
        owning.hand_over(league, member.pk)
        owning.remove_member(league, owner.pk)
        joining.join(league, outsider, club.pk)
        tried.append(everything())
        return lock(queryset, league_id)

    for name, send in list(writes(client, league, club, member)):
        with transaction.atomic():
            monkeypatch.setattr(LeagueQuerySet, "lock", replace_him_first)
            before, count = everything(), len(tried)
            assert send().status_code in (403, 409), name
            assert len(tried) == count + 1, f"{name} takes no lock"
            # The refusal undoes the replacement too, as both are in the write's transaction.
            assert everything() == before, name
            transaction.set_rollback(True)
    assert len(tried) > 12


def test_a_removed_manager_cannot_spend_his_successors_money(host, owner, member, outsider):
    league = host.league(owner, member, management=True)
    stale = member.clubs.get()
    owning.remove_member(league, member.pk)
    joining.join(league, outsider, stale.pk)
    with pytest.raises(actors.NotYours, match="no longer manage"):
        transfers.place_bid(stale, for_sale(league, 60_000), 60_000)
    assert not stale.bids.exists()


def test_a_former_owner_cannot_start_the_league(host, owner, member):
    league = host.lobby(owner, member)
    owning.hand_over(league, member.pk)
    with pytest.raises(actors.NotYours):
        founding.start(league, by=owner)
    assert League.objects.get().stage == League.Stage.LOBBY


def test_an_invite_that_was_renewed_meanwhile_seats_nobody(host, owner, outsider):
    league = host.lobby(owner, public=False)
    owning.renew_invite(league)
    with pytest.raises(actors.NotYours):
        joining.ask_to_join(league, outsider, invite=league.invite_token)
