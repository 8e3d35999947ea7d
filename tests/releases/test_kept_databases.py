"""What users stored with any release must open, verify and play on."""

import json
import lzma
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db.models import Sum

from leagues import simulation
from leagues.matchday import skipping
from leagues.models import Club, Fixture, League, Order
from matches import reveal, spells
from matches.models import Match

KEPT = sorted(Path(__file__).parent.glob("*.sqlite3.xz"))


def test_there_is_a_kept_database():
    assert KEPT


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_a_kept_database_opens_verifies_and_plays_on(kept, client, django_db_blocker, tmp_path):
    with django_db_blocker.unblock(), simulation.sandbox(2, lzma.decompress(kept.read_bytes())):
        stored = dict(
            Match.objects.filter(seal_at=None, timeline__isnull=False).values_list("pk", "timeline")
        )
        orders = list(Order.objects.filter(word="kept"))
        assert stored
        assert orders
        assert {league.stage for league in League.objects.all()} == {"playing"}

        for league in League.objects.order_by("-pk"):
            client.force_login(league.owner, "django.contrib.auth.backends.ModelBackend")
            assert client.get(league.get_absolute_url(), follow=True).status_code == 200
            if league.pace_rules.can_skip:
                skipping.skip(league, League.Skip.SEASON)
            else:
                list(simulation.play_season(league))

        for fixture in Fixture.objects.select_related("match"):
            score = {"home": fixture.home_goals, "away": fixture.away_goals}
            assert fixture.match.timeline[-1]["score"] == score
        for order in orders:
            setup = Match.objects.get(fixture=order.fixture).setup
            assert setup[f"{order.fixture.side_of(order.club)}_word"] == "kept"
        for club in Club.objects.annotate(total=Sum("ledger__amount")):
            assert club.cash == club.total
        spells.seal_due(Match.objects.all())  # a friendly that nobody has looked at
        for match in Match.objects.all():
            assert match.timeline == stored.get(match.pk, match.timeline)
            (tmp_path / "match.json").write_text(json.dumps(reveal.document(match)))
            call_command("verify", tmp_path / "match.json")
