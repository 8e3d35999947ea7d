"""Whatever is still secret can be changed behind the site's back, and no page differs."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from leagues.models import Bid, Fixture, League, Order, Player
from matches.models import Match
from tests.support.api import give_token
from tests.support.routes import league_addresses

CSRF_TOKEN = re.compile(r"\b(?![0-9a-f]{64})\w{64}\b")


def read_everything(client, league, club):
    paths = [*league_addresses(league, club), "/", "/leagues/", "/my-clubs/", "/api/v1/matches"]
    paths += [reverse("club_calendar", args=[club.calendar_token])]
    paths += [reverse("manager", args=[club.manager_id])]
    paths += [f"/api/v1/fixtures/{each.pk}/order" for each in Fixture.objects.taking_orders()]
    for match in Match.objects.all():
        paths += [reverse(page, args=[match.pk]) for page in ("match", "match_check")]
        paths += [f"/api/v1/matches/{match.pk}", f"/api/v1/matches/{match.pk}/calls"]
    return {path: CSRF_TOKEN.sub("", client.get(path).text) for path in paths}


def rewrite_the_future(clock):
    for match in Match.objects.exclude(kicked_off_at=None):
        elapsed = (clock.now() - match.kicked_off_at) / timedelta(milliseconds=1)
        so_far = [event for event in match.timeline if event["offset"] <= elapsed]
        rout = {"score": {"home": 0, "away": 9}, "winner": "away", "offset": 500_000}
        match.timeline = [*so_far, match.timeline[-1] | rout]
        match.ends_at = match.kicked_off_at + timedelta(milliseconds=rout["offset"])
        match.has_captain = not match.has_captain
        match.save()
    League.objects.update(due_at=F("due_at") + timedelta(minutes=5))
    Fixture.objects.filter(match=None).exclude(passive=None).update(passive=18)
    Order.objects.update(mini_times=1, word="other")
    Player.objects.update(ability=F("ability") + 0.01)
    Bid.objects.update(fee=F("fee") + 100)


@pytest.mark.parametrize("format", ["wheel", "pitch"])
def test_in_a_matchs_first_moments_nothing_tells_what_is_to_come(
    client, host, clock, owner, member, format
):
    league = host.kick_off(host.league(owner, member, format=format, management=True))
    host.order(league, member, 5, word="rivals")
    Bid.objects.create(club=member.clubs.get(), player=league.players.first(), fee=123_400)
    clock.advance(4)
    client.force_login(owner)
    give_token(client, owner)

    before = read_everything(client, league, owner.clubs.get())
    rewrite_the_future(clock)
    after = read_everything(client, league, owner.clubs.get())

    assert [path for path in before if before[path] != after[path]] == []
    seeds = [league.seed, *Match.objects.values_list("seed", flat=True)]
    assert [path for path in before if any(seed in before[path] for seed in seeds)] == []
