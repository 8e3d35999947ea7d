"""A club's page and a player's, which anyone who may see the league may read."""

from django.db.models import F, Q, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from leagues.access import club_of, visible_league
from leagues.club.teamsheets import pick_teams
from leagues.models import Club, League, Player
from leagues.reports import history
from leagues.reports.campaigns import campaign
from leagues.reports.profiles import Profile
from leagues.rules import money
from leagues.rules.players import POSITIONS


@require_safe
def club(request: HttpRequest, slug: str, club_id: int) -> HttpResponse:
    league = visible_league(request, slug)
    club = get_object_or_404(league.clubs.select_related("manager"), pk=club_id)
    squad, own = _squad(league, club), campaign(club)
    context = {
        "league": league,
        "club": club,
        "is_mine": club == club_of(request.user, league),
        "squad": squad,
        "team": pick_teams([club])[club.pk].team if squad else None,
        "campaign": own,
        "climb": own and league.has_cup and history.climb(own, of_the_club=True),
        "honours": history.honours(club.entries.all()),
    }
    return render(request, "club/club.html", context)


@require_safe
def player(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    league = visible_league(request, slug)
    player = get_object_or_404(league.players.select_related("club"), pk=player_id)
    mine = club_of(request.user, league)
    context = {
        "league": league,
        "player": player,
        "mine": mine,
        "bid": player.bids.filter(club=mine).first(),
        "agents_cut": money.AGENTS_CUT,
        "profile": Profile(player),
    }
    return render(request, "club/player.html", context)


def _squad(league: League, club: Club) -> list[Player]:
    now = Q(records__season=league.season_id, records__club=club)
    players = club.players.annotate(
        matches=Sum("records__appearances", filter=now, default=0),
        scored=Sum(F("records__goals") + F("records__cup_goals"), filter=now, default=0),
    )
    return sorted(players, key=lambda each: (POSITIONS.index(each.position), each.number))
