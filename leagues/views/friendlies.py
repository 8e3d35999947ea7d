from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.accounts.models import User
from ftbl_site.server.admission import entrance
from ftbl_site.web import limits
from ftbl_site.web.pages import form_page, from_htmx
from ftbl_site.web.repeats import once
from leagues.field import briefings
from leagues.forms import cleaned
from leagues.forms.rules import ChallengeForm, RulesForm
from leagues.hosting import friendlies
from leagues.models import Challenge
from leagues.notices.friendlies import tell_of_challenge
from leagues.reports import records
from leagues.views.choices import tab_of
from matches import reveal, spells
from matches.rooms import may_watch

RECENT = 8


@form_page
@entrance
def new_friendly(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        given = cleaned(ChallengeForm(request.POST))
        challenger = ensure_user(request)

        def send() -> str:
            limits.spend("challenges", challenger.pk)
            challenge = friendlies.send_challenge(challenger, given["rules"])
            if rival := User.objects.filter(pk=given["rival"]).first():
                told = tell_of_challenge(challenge, rival)
                news = f"{rival} has been told." if told else f"Send {rival} this link yourself."
                messages.info(request, news)
            return challenge.get_absolute_url()

        return redirect(once(request, send))
    user = request.user
    own = Challenge.objects.of(user) if user.is_authenticated else Challenge.objects.none()
    recent = own.select_related("challenger", "opponent").order_by("-pk")[:RECENT]
    form = RulesForm()
    return render(request, "friendlies/new.html", {"challenges": recent, "form": form})


@require_safe
def friendly(request: HttpRequest, token: str) -> HttpResponse:
    challenge = _challenge(token)
    if not may_watch(challenge.room, request.user):
        match = None if challenge.opponent else reveal.summary(challenge.friendlies.get().match)
        return render(
            request, "friendlies/challenge.html", {"challenge": challenge, "match": match}
        )
    return render(request, "friendlies/friendly.html", _situation(request, challenge))


@require_safe
def panel(request: HttpRequest, token: str) -> HttpResponse:
    challenge = _challenge(token)
    if not may_watch(challenge.room, request.user):
        raise Http404
    return render(request, "friendlies/panel.html", _situation(request, challenge))


@require_POST
def play(request: HttpRequest, token: str, number: int) -> HttpResponse:
    challenge = _challenge(token)
    friendlies.play(challenge, ensure_user(request), number, request.POST.get("word", ""))
    if tab_of(request):
        return HttpResponse(status=204)
    return redirect("friendly_panel" if from_htmx(request) else "friendly", token)


@require_POST
def watch(request: HttpRequest, token: str) -> HttpResponse:
    challenge = _challenge(token)
    if challenge.opponent is None:
        raise friendlies.CannotPlay("There is nothing to watch until the challenge is accepted.")
    friendlies.admit_watcher(challenge, ensure_user(request))
    return redirect(challenge)


@require_POST
def word(request: HttpRequest, token: str, number: int) -> HttpResponse:
    challenge = _challenge(token)
    user = request.user
    if not user.is_authenticated or user not in (challenge.challenger, challenge.opponent):
        raise Http404
    friendlies.give_word(challenge, user, number, request.POST.get("word", ""))
    return HttpResponse(status=204)


def _challenge(token: str) -> Challenge:
    challenges = Challenge.objects.select_related("room", "challenger", "opponent")
    return get_object_or_404(challenges, token=token)


def _situation(request: HttpRequest, challenge: Challenge) -> dict[str, Any]:
    # A result stays on the stage while its rematch is on offer.
    on_show = list(challenge.friendlies.select_related("match").order_by("-number")[:2])
    latest = on_show[0]
    spells.catch_up([latest.match])
    side, match = latest.side_of(request.user.pk), reveal.summary(latest.match)
    finished = records.finished_friendlies(Challenge.objects.filter(pk=challenge.pk))
    played = list(finished.order_by("-number"))
    meetings = (records.as_meeting(each, challenge.challenger_id) for each in played)
    return {
        "challenge": challenge,
        "link": request.build_absolute_uri(challenge.get_absolute_url()),
        "friendly": latest,
        "match": match,
        "side": side,
        "briefings": {
            each.match_id: briefings.of_friendly(each, request.user.pk) for each in on_show
        },
        "won": side and match["score"][side] > match["score"][side.other],
        "rival": challenge.rival_of(request.user) if request.user.is_authenticated else None,
        "wants_word": side
        and not latest.match.kicked_off_at
        and not getattr(latest, f"{side}_word"),
        "series": records.tally(challenge.challenger, meetings),
        "played": [reveal.summary(each.match) for each in played[:RECENT]],
    }
