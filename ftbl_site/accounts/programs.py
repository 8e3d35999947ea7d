"""The account page's tokens and bots."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from ftbl_site.accounts import api_tokens, bots
from ftbl_site.accounts.models import ApiToken
from ftbl_site.names import clean_name
from ftbl_site.refusals import Refusal
from ftbl_site.web import limits, repeats
from ftbl_site.web.addresses import client_address
from ftbl_site.web.api import caller
from ftbl_site.web.pages import form_page


@form_page
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/tokens.html")

    def make() -> str:
        label = clean_name(request.POST.get("label", ""), "A token's name", ApiToken.LABEL_LENGTH)
        return api_tokens.issue(caller(request), label)

    return _show_once(request, make)


@require_POST
@login_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    """A second tap finds nothing, and is told the same."""
    caller(request).api_tokens.filter(pk=token_id).delete()
    return _back(request, "That token no longer works.")


@form_page
@login_required
def new_bot(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account_tokens")

    def make() -> str:
        bot = bots.create(request.POST.get("bot_name", ""), caller(request))
        limits.spend("sign_ups", client_address(request))
        return bots.renew_token(bot)

    return _show_once(request, make)


@form_page
@login_required
def renew_bot_token(request: HttpRequest, bot_id: int) -> HttpResponse:
    bot = get_object_or_404(caller(request).bots, pk=bot_id)
    if request.method != "POST":
        return redirect("account_tokens")
    return _show_once(request, lambda: bots.renew_token(bot))


@require_POST
@login_required
def revoke_bot_token(request: HttpRequest, bot_id: int) -> HttpResponse:
    ApiToken.objects.filter(user__in=caller(request).bots.filter(pk=bot_id)).delete()
    return _back(request, "That token no longer works.")


@require_POST
@login_required
def delete_bot(request: HttpRequest, bot_id: int) -> HttpResponse:
    caller(request).bots.filter(pk=bot_id).delete()
    return _back(request, "That bot is deleted.")


@never_cache
def _show_once(request: HttpRequest, make: Callable[[], str]) -> HttpResponse:
    """No redirect, since the token would have to be kept somewhere. A reload makes no second."""
    made = []

    def make_unremembered() -> str:
        made.append(make())
        return ""

    try:
        repeats.once(request, make_unremembered)
    except Refusal as refusal:
        return render(request, "accounts/tokens.html", {"fault": refusal}, status=refusal.status)
    context = {"secret": made[0]} if made else {"is_repeat": True}
    return render(request, "accounts/tokens.html", context)


def _back(request: HttpRequest, news: str) -> HttpResponse:
    messages.success(request, news)
    return redirect(f"{reverse('account')}#programs")
