import json
import os
import subprocess
import sys
from datetime import timedelta

from django.urls import reverse
from websockets.sync.client import connect

from leagues.models import Fixture, League, Order
from matches.models import Match
from tests.support import ROOT
from tests.support.processes import wait_for

Stage = League.Stage


def stage_on_show(site, league):
    with connect(f"{site.url.replace('http', 'ws')}/ws/leagues/{league.slug}/data/") as socket:
        return json.loads(socket.recv())["board"]["stage"]


def play_round(site, clock, club):
    """It waits for the bot's order and its first call, and skips all the rest."""
    league = League.objects.filter(pk=club.league_id)
    fixture = Fixture.objects.of(club).in_round(league.get()).get()
    match, side = Match.objects.filter(fixture=fixture), fixture.side_of(club)
    wait_for(Order.objects.filter(fixture=fixture, ready=True).exists, "the bot's order")
    clock.stop_at(league.get().due_at)
    wait_for(lambda: stage_on_show(site, club.league) == Stage.PLAYING, "the kick-off")
    clock.stop_at(match.get().seal_at - timedelta(seconds=1))
    wait_for(lambda: match.get().decisions_of(side), "the bot's call")
    # Spell by spell, or the round could be settled before its socket had told the whistle.
    while seal_at := match.get().seal_at:
        clock.stop_at(seal_at + timedelta(seconds=1))
        wait_for(match.exclude(seal_at=seal_at).exists, "the spell's seal")
    clock.advance(120)
    wait_for(league.exclude(stage=Stage.PLAYING).exists, "the round's end")


def test_a_bot_made_on_the_account_page_plays_a_season_with_the_manuals_program(
    site, visit, clock, owner
):
    page = visit(owner, phone=True)
    page.goto(reverse("account"))
    page.get_by_label("A new bot's name").fill("Reader")
    page.get_by_role("button", name="Make bot").dblclick()
    given = {"FTBL_URL": site.url, "FTBL_TOKEN": page.get_by_label("The new token").input_value()}
    bot, command = owner.bots.get(), [sys.executable, ROOT / "examples/bot.py"]
    clock.stop_at(clock.now())

    with subprocess.Popen(command, env=os.environ | given, stdout=subprocess.PIPE) as program:
        try:
            wait_for(bot.clubs.filter(league__stage=Stage.ORDERS).exists, "its league")
            for _ in range(5):
                play_round(site, clock, bot.clubs.get())
            printed = program.communicate(timeout=60)[0].decode()
        finally:
            program.kill()

    assert (program.returncode, printed.count("Full time")) == (0, 5)
    assert any(bot.clubs.get().name in line and "<-" in line for line in printed.splitlines())
    assert given["FTBL_TOKEN"] not in site.log.read_text()
