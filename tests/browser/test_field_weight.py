from datetime import timedelta
from unittest import mock

import pytest
from playwright.sync_api import expect

from leagues.models import Fixture
from matches import spells
from matches.models import Match
from tests.support.field import open_field


@pytest.mark.parametrize("rules", ["standard", "touchline"])
def test_the_heaviest_game_field_is_under_250_kb_and_asks_no_other_host(
    site, visit, clock, host, owner, rules
):
    """The largest division, on the Pitch, when nearly all of a round's events have happened."""
    league = host.kick_off(host.league(owner, clubs=24, format="pitch", rules=rules))
    ends = sorted(Fixture.objects.in_round(league).values_list("match__ends_at", flat=True))
    # The round is sealed but left unsettled, so that its whole story stays on show.
    league.due_at += timedelta(hours=1)
    league.save(update_fields=["due_at"])
    clock.move_to(ends[-1])
    with mock.patch.object(spells.end_fixed, "send_robust"):
        spells.seal_due(Match.objects.filter(room=league.room_id))
    page, requests, frames = visit(owner), [], []
    page.on("request", lambda request: requests.append(request))
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda data: frames.append(data))
    )
    open_field(page, site, league).wait_for_load_state("networkidle")

    sizes = [request.sizes() for request in requests]
    files = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"{len(requests)} files in {files} bytes, and a snapshot of {len(frames[0])}")
    expect(page.locator(".fixture[data-status=finished]")).to_have_count(12)
    assert files + len(frames[0]) < 250_000
    assert [each.url for each in requests if not each.url.startswith(site.url)] == []
