"""Starting a party, and getting into one."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from ftbl_site.accounts.guests import ensure_user, is_nameless
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from ftbl_site.server.admission import entrance
from ftbl_site.web import limits, repeats
from ftbl_site.web.addresses import client_address
from ftbl_site.web.pages import form_page
from leagues.access import club_of
from leagues.forms import cleaned
from leagues.forms.parties import ArrivalForm, CodeForm
from leagues.models import League, Party, Partygoer
from leagues.parties import codes, kits, lifetime, seating
from leagues.rules.room_codes import LENGTH


@require_POST
@entrance
def new_party(request: HttpRequest) -> HttpResponse:
    user = ensure_user(request)

    def throw() -> str:
        limits.spend("new_leagues", user.pk)
        return lifetime.throw_party(user).league.slug

    return redirect("screen", repeats.once(request, throw))


@form_page
@never_cache
def enter_code(request: HttpRequest) -> HttpResponse:
    context = {"length": LENGTH, "last": _last_party(request)}
    if request.method != "POST":
        return render(request, "parties/code.html", context)
    try:
        code = codes.clean(cleaned(CodeForm(request.POST))["code"])
        _spend_a_try(request)
        return redirect("party_join", codes.find(code).league.invite_token)
    except Refusal as refusal:
        typed = {"error": str(refusal), "code": request.POST.get("code", "")[: 2 * LENGTH]}
        return render(request, "parties/code.html", context | typed, status=refusal.status)


@form_page
@never_cache
@entrance
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Where the QR code leads. Its token is too long to guess, so it needs no limit."""
    party = Party.objects.filter(league__invite_token=token).select_related("league").first()
    if party is None:
        raise Http404
    user = request.user if isinstance(request.user, User) else None
    if user and party.goers.present().filter(user=user).exists():
        return redirect("party", party.league.slug)
    try:
        seating.check_door(party, user)
        if request.method == "POST":
            return _arrive(request, party)
    except Refusal as refusal:
        return _join_page(request, party, refusal)
    return _join_page(request, party)


def _spend_a_try(request: HttpRequest) -> None:
    """His browser's first, so that one fumbling guest cannot use up those of the whole room."""
    try:
        limits.spend("codes", repeats.browser_secret(request))
        limits.spend("network_codes", client_address(request))
    except limits.TooMany as refusal:
        raise limits.TooMany(f"{refusal} Or scan the QR code, which always works.") from None


def _last_party(request: HttpRequest) -> League | None:
    """For a phone whose tab was closed."""
    if not request.user.is_authenticated:
        return None
    goer = request.user.party_visits.present().select_related("party__league").last()
    return goer.party.league if goer else None


def _arrive(request: HttpRequest, party: Party) -> HttpResponse:
    wanted, league = cleaned(ArrivalForm(request.POST)), party.league
    name, kit = seating.clean_name(wanted["name"]), wanted["kit"]
    if not request.user.is_authenticated:
        seating.check_name_is_free(party, name)  # so that a refused name makes no guest
    user = ensure_user(request)
    seating.arrive(league, user, league.invite_token, name, kit)
    club = club_of(user, league)
    if club and kit is not None and club.look != kits.KITS[kit]:
        messages.info(request, "A friend was quicker to that kit, so you have another.")
    return redirect("party", league.slug)


def _join_page(request: HttpRequest, party: Party, refusal: Refusal | None = None) -> HttpResponse:
    league, user = party.league, request.user
    usual_name = "" if is_nameless(user) else str(user)[: Partygoer.NAME_LENGTH]
    is_closed = isinstance(refusal, seating.Closed)
    context = {
        "party": party,
        "error": refusal,
        "is_closed": is_closed,
        "name": request.POST.get("name", usual_name)[: 2 * Partygoer.NAME_LENGTH],
        "name_length": Partygoer.NAME_LENGTH,
        "kit": request.POST.get("kit"),
        "kits": kits.on_offer(league) if seating.seats_at_once(league) else [],
    }
    # A closed door is still a page, which opens by itself when the lead unlocks the room.
    status = refusal.status if refusal and request.method == "POST" else 200
    return render(request, "parties/join.html", context, status=status)
