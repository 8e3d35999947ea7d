from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from leagues.access import own_club, visible_league
from leagues.club import transfers
from leagues.models import Round
from leagues.reports import building, ledgers
from leagues.rules import loans, money

PAGE_SIZE = 15


@require_safe
def finances(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club = own_club(request, league)
    latest = league.season.number if league.season else 1
    seasons = Paginator(range(1, latest + 1), 1).get_page(request.GET.get("season") or latest)
    lines = list(club.ledger.filter(season_number=seasons.number).order_by("pk"))
    totals = ledgers.totals(lines)
    page = Paginator(lines[::-1], PAGE_SIZE).get_page(request.GET.get("page"))
    rounds = Round.objects.filter(season__league=league, season__number=seasons.number)
    names = {each.number: each.dateline for each in rounds}
    context = {
        "league": league,
        "club": club,
        "seasons": seasons,
        "chart": ledgers.chart(lines, names),
        "totals": totals,
        "largest": max((abs(total.amount) for total in totals), default=0),
        "profit": sum(total.amount for total in totals),
        "page": page,
        "ledger": [(ledgers.day_name(line.round_number, names), line) for line in page],
        "reserved": transfers.reserved_cash(club),
        "wages": money.wage_bill(club.players.footballers()),
        "gate": money.gate(club.division, club.morale, club.ground),
        "dividend": league.management and money.dividend(club.division, club.cash - club.loan),
        "overdraft": money.OVERDRAFT,
        "loans": building.loans_on_offer(club, transfers.free_cash(club)),
        "loan_cap": loans.cap(club.division),
        "interest": loans.interest(club.loan),
    }
    return render(request, "club/finances.html", context)
