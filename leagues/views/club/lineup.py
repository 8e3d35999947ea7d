"""The line-up page. Each change is saved at once, and the page shows what it does to the odds."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from ftbl_site.refusals import BadInput
from ftbl_site.web.pages import form_page, from_htmx
from leagues.access import own_club, visible_league
from leagues.club.teamsheets import (
    Teamsheet,
    change_formation,
    instruct,
    instruction_of,
    saved_teamsheet,
    set_lineup,
    teamsheet,
)
from leagues.forms import cleaned
from leagues.forms.lineups import RotationForm
from leagues.matchday.deadlines import countdown
from leagues.matchday.orders import open_fixture
from leagues.matchday.previews import preview
from leagues.models import Club, League, Player
from leagues.rules import lineups, rotation
from leagues.rules.players import POSITIONS, Squad
from leagues.rules.rotation import Instruction
from leagues.views.choices import choose, tab_of
from matches import rooms
from matches.engine.teams import FORMATIONS, Scores


@form_page
def lineup(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club = own_club(request, league)
    if league.stage == League.Stage.LOBBY:
        return redirect(league)
    if request.method != "POST":
        return render(request, "club/lineup.html", _context(league, club))
    write = partial(change_side, club, request.POST.get("formation", ""), _chosen(request))
    choose(request, league, "line-up", write)
    if tab_of(request):
        return HttpResponse(status=204)
    if not from_htmx(request):
        return redirect("club_lineup", slug)
    return render(request, "club/tactics.html", _context(league, club))


def change_side(club: Club, formation: str, chosen: list[int] | None) -> None:
    if formation and chosen is None:
        change_formation(club, formation)
    else:
        set_lineup(club, formation, chosen)
    _tell_the_opponent(club)


@require_POST
def rotate(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club, wanted = own_club(request, league), cleaned(RotationForm(request.POST))

    def write() -> None:
        instruct(club, wanted["rest_below"], wanted["pinned"])
        _tell_the_opponent(club)

    choose(request, league, "rotation", write)
    return HttpResponse(status=204) if tab_of(request) else redirect("club_lineup", slug)


def _tell_the_opponent(club: Club) -> None:
    """A line-up is no secret, and it moves the odds that he is looking at."""
    fixture = open_fixture(club)
    if fixture and (rival_id := fixture.opponent_of(club).manager_id):
        rooms.announce_to(club.league.room_id, rival_id)


def _chosen(request: HttpRequest) -> list[int] | None:
    try:
        return [int(each) for each in request.POST.getlist("player")] or None
    except ValueError:
        raise BadInput("Players are picked by their ids. Your line-up has not changed.") from None


def _context(league: League, club: Club) -> dict[str, object]:
    squad = club.players.footballers()
    sheet, assistants = saved_teamsheet(club, squad), teamsheet(club, squad)
    fixture = open_fixture(club)
    ahead = preview(fixture, club, sheet) if fixture else None
    differs = sheet.lineup != assistants.lineup
    picked = {player.id for player in sheet.lineup.players}
    resting = _resting(club, sheet, assistants) if league.management else {}
    rested = {player.id for player in resting.get("rested", ())}
    return {
        "league": league,
        "club": club,
        "formations": list(FORMATIONS),
        "formation": sheet.lineup.formation,
        "lines": _lines(sheet),
        "bench": _bench(squad, picked),
        "left_out": _left_out(league, club, picked | rested),
        "tired_below": lineups.TIRED_BELOW,
        "fixture": fixture,
        "kick_off": countdown(league),
        "preview": ahead,
        "assistants": preview(fixture, club, assistants) if fixture and differs else None,
        "scores": _scores(sheet.team.scores, ahead.opponent_team.scores if ahead else None),
    } | resting


def _resting(club: Club, sheet: Teamsheet, unrested: Teamsheet) -> dict[str, Any]:
    """His instruction, and what it does to the next side and to those after it."""
    instruction, squad, eleven = instruction_of(club), sheet.squad, sheet.lineup.players
    first_choices = club.lineup or [player.id for player in unrested.lineup.players]
    tired = [each for each in squad if instruction.rests(each) and not each.injured_for]
    return {
        "instruction": instruction,
        "rested": [each for each in tired if each.id in first_choices and each not in eleven],
        "uncovered": [each for each in tired if each in eleven],
        "pinned": [each for each in squad if each.id in instruction.pinned],
        "squad": sorted(squad, key=lambda each: (POSITIONS.index(each.position), -each.skill)),
        "thresholds": _thresholds(club, squad, instruction),
        "forecast_matches": rotation.FORECAST_MATCHES,
    }


def _thresholds(club: Club, squad: Squad, instruction: Instruction) -> list[tuple[int, int]]:
    """Each that he can choose, and the percentage that it would add to the sides ahead."""

    def forecast(below: int | None) -> float:
        return rotation.forecast(squad, instruction._replace(rest_below=below), club.formation)

    unrested = forecast(None)
    return [(each, round(100 * (forecast(each) / unrested - 1))) for each in rotation.THRESHOLDS]


def _left_out(league: League, club: Club, playing: set[int]) -> list[tuple[Player, str]]:
    """Those whom the manager picked and who will not start, each with the reason."""

    def reason(player: Player) -> str:
        if player.club_id != club.pk:
            return "has left"
        if player.injured_for:
            return "is injured"
        return "is tired" if player.fitness < lineups.TIRED_BELOW else "has made way"

    missing = set(club.lineup or ()) - playing
    return [(each, reason(each)) for each in league.players.filter(pk__in=missing).order_by("name")]


def _lines(sheet: Teamsheet) -> list[list[dict[str, object]]]:
    return [
        [
            {"player": player, "place": place, "strength": player.strength_as(place)}
            for player, place in sheet.lineup.places
            if place == line
        ]
        for line in POSITIONS
    ]


def _bench(squad: Squad, picked: set[int]) -> list[dict[str, object]]:
    can_play = lineups.available(squad)
    reserves = [player for player in squad if player.id not in picked]
    reserves.sort(key=lambda each: (POSITIONS.index(each.position), -each.strength))
    return [
        {
            "player": player,
            "strength": player.strength,
            "elsewhere": {position: player.strength_as(position) for position in POSITIONS},
            "out": player not in can_play,
        }
        for player in reserves
    ]


def _scores(own: Scores, theirs: Scores | None) -> list[tuple[str, float, float | None]]:
    return [
        (name, own[index], theirs[index] if theirs else None)
        for index, name in enumerate(Scores._fields)
    ]
