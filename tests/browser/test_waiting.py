from django.db import transaction
from playwright.sync_api import expect

from matches.models import Match
from tests.support.matches import touchline_match
from tests.support.stage import Screen


def test_a_manager_is_told_for_as_long_as_his_match_waits_for_the_database(visit, clock, owner):
    match = touchline_match(owner, call_ms=60_000)
    screen = Screen(visit(owner)).open(match)
    note = screen.page.get_by_text("Play is held up")
    expect(screen.part("prompt")).to_have_text("Your call")

    with transaction.atomic():
        Match.objects.select_for_update().get(pk=match.pk)
        clock.move_to(match.seal_at)
        expect(note).to_be_visible()

    expect(note).to_be_hidden()
    expect(screen.part("prompt")).to_contain_text("Your assistant called")
