from functools import partial

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from leagues.access import own_club, visible_league
from leagues.club import academy, offers, transfers
from leagues.club.teamsheets import saved_teamsheet
from leagues.forms import cleaned
from leagues.forms.building import AnswerForm
from leagues.forms.market import FeeForm, SearchForm
from leagues.models import Club, Player
from leagues.rules import ageing, money, squads
from leagues.rules.offers import LOWEST_OFFER
from leagues.rules.players import Footballer, Squad
from leagues.views.choices import choose, saved

PAGE_SIZE = 12
SPARES_SHOWN = 4


@require_safe
def market(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club = own_club(request, league)
    transfers.check_open(league)
    form, reserved = SearchForm(request.GET), transfers.reserved_cash(club)
    unlisted = league.has_building and "unlisted" in request.GET
    players = offers.open_to(club) if unlisted else league.players.listed().exclude(club=club)
    bids = {bid.player_id: bid for bid in club.bids.select_related("player").order_by("pk")}
    found = form.search(players.prefetch_related("club"), club.cash - reserved, bids)
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    squad = club.players.footballers()
    weakest = squads.weakest_regulars(squad)
    context = {
        "league": league,
        "club": club,
        "form": form,
        "page": page,
        "unlisted": unlisted,
        "premium": LOWEST_OFFER - 100,
        "offers": [
            (player, bids.get(player.pk), player.skill - weakest.get(player.position, 0))
            for player in page
        ],
        "bids": bids.values(),
        "reserved": reserved,
        "free": max(club.cash - reserved, 0),
        "squad": squad,
        "most_players": squads.MAX_PLAYERS,
        "selling": [player for player in squad if player.asking_price],
        "spares": _spares(club, squad),
        "retiring_from": ageing.RETIRING_FROM,
        "agents_cut": money.AGENTS_CUT,
    }
    return render(request, "club/market.html", context)


@require_POST
def bid(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    club, player = _club_and_player(request, slug, player_id)
    fee = cleaned(FeeForm(request.POST))["fee"]
    choose(
        request, club.league, f"bid {player.pk}", partial(transfers.place_bid, club, player, fee)
    )
    text = f"You have bid {money.written(fee)} for {player}. Bids are opened after the next match."
    return _done(request, player, text)


@require_POST
def offer(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    club, player = _club_and_player(request, slug, player_id)
    fee = cleaned(FeeForm(request.POST))["fee"]
    choose(request, club.league, f"bid {player.pk}", partial(offers.make_offer, club, player, fee))
    text = f"You have offered {money.written(fee)} for {player}. His club hears after the match."
    return _done(request, player, text)


@require_POST
def answer(request: HttpRequest, slug: str) -> HttpResponse:
    club = own_club(request, visible_league(request, slug))
    given = cleaned(AnswerForm(request.POST))
    bid_id, accept = given["offer"], given["answer"] == "accept"
    choose(request, club.league, f"offer {bid_id}", partial(offers.answer, club, bid_id, accept))
    text = "Accepted. He goes after the next match." if accept else "You have refused the offer."
    return saved(request, text, redirect("club_market", slug))


@require_POST
def withdraw(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    club, player = _club_and_player(request, slug, player_id)
    choose(request, club.league, f"bid {player.pk}", partial(transfers.withdraw_bid, club, player))
    return _done(request, player, f"You have no bid for {player} now.")


@require_POST
def sell(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    club, player = _club_and_player(request, slug, player_id)
    price = cleaned(FeeForm(request.POST))["fee"]
    listing = partial(transfers.list_player, club, player, price)
    choose(request, club.league, f"sale {player.pk}", listing)
    return _done(request, player, f"{player} is for sale at {money.written(price)}.")


@require_POST
def keep(request: HttpRequest, slug: str, player_id: int) -> HttpResponse:
    club, player = _club_and_player(request, slug, player_id)
    choose(
        request, club.league, f"sale {player.pk}", partial(transfers.unlist_player, club, player)
    )
    return _done(request, player, f"{player} is no longer for sale.")


def _spares(club: Club, squad: Squad) -> list[tuple[Footballer, int]]:
    """The reserves who could be sold, with their values, the dearest first."""
    starters = saved_teamsheet(club, squad).lineup.players if squad else ()
    needed = {player.id for player in (*squads.regulars(squad), *starters)} | {*(club.lineup or ())}
    needed |= set(academy.growing(club).values_list("player", flat=True))
    staying = [player for player in squad if not player.asking_price]
    spares = [
        (player, money.value_of(player))
        for player in staying
        if player.id not in needed and not squads.why_needed(staying, player)
    ]
    return sorted(spares, key=lambda spare: -spare[1])[:SPARES_SHOWN]


def _club_and_player(request: HttpRequest, slug: str, player_id: int) -> tuple[Club, Player]:
    league = visible_league(request, slug)
    return own_club(request, league), get_object_or_404(league.players, pk=player_id)


def _done(request: HttpRequest, player: Player, text: str) -> HttpResponse:
    return saved(request, text, redirect(player))
