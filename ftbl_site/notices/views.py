"""The Notices page, and the two links that a mail carries."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.notices import subscribing
from ftbl_site.notices.forms import BrowserForm, KindsForm, MailboxForm
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.transports import MAIL, PUSH
from ftbl_site.refusals import BadInput
from ftbl_site.web import limits
from ftbl_site.web.addresses import client_address
from ftbl_site.web.api import caller
from ftbl_site.web.pages import form_page
from ftbl_site.web.repeats import once


@require_safe
@login_required
def notices(request: HttpRequest) -> HttpResponse:
    form = MailboxForm(initial={"address": caller(request).email}, auto_id="mail-%s")
    return _page(request, form)


@require_POST
@login_required
def add_mailbox(request: HttpRequest) -> HttpResponse:
    form = MailboxForm(request.POST, auto_id="mail-%s")
    if not form.is_valid():
        return _page(request, form, status=400)

    def add() -> int:
        limits.spend("mail", client_address(request))
        return subscribing.add_mailbox(caller(request), **form.cleaned_data).pk

    once(request, add)
    return _done(request, "A mail is on its way. Open its link to confirm the address.")


@require_POST
@login_required
def add_browser(request: HttpRequest) -> HttpResponse:
    form = BrowserForm(request.POST)
    if not form.is_valid():
        raise BadInput("The browser gave no subscription. Reload the page, and try again.")
    given, label = form.cleaned_data, f"A browser added on {date_format(clock.now(), 'j F Y')}"
    keys = {name: given[name] for name in ("p256dh", "auth")}

    def add() -> str:
        limits.spend("test_notices", request.user.pk)
        user = caller(request)
        return subscribing.add_browser(user, given["endpoint"], keys, label, given["kinds"]).token

    token = once(request, add)
    response = _done(request, "Notices are on in this browser.")
    response.set_cookie(
        subscribing.BROWSER_COOKIE,
        token,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_POST
@login_required
def change(request: HttpRequest) -> HttpResponse:
    form, named = KindsForm(request.POST), request.POST.get("recipient")
    his = (each for each in caller(request).recipients.all() if str(each.pk) == named)
    if (recipient := next(his, None)) is None:
        return _done(request, "That one has been turned off.")
    if "remove" in request.POST:
        recipient.delete()
        return _done(request, "Turned off.")
    if not form.is_valid():
        raise BadInput("That is not a kind of notice that this site sends.")
    Recipient.objects.filter(pk=recipient.pk).update(kinds=form.cleaned_data["kinds"])
    return _done(request, "Saved.")


@require_POST
@login_required
def hide_scores(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=caller(request).pk).update(hides_scores="hide" in request.POST)
    return _done(request, "Saved.")


@form_page
def confirm(request: HttpRequest, token: str) -> HttpResponse:
    """Asks first, since a mail's scanner opens every link in it."""
    mailbox = Recipient.objects.filter(transport=MAIL.name, token=token)
    if request.method == "POST":
        mailbox.update(confirmed=True)
    return render(request, "notices/confirm.html", {"mailbox": mailbox.first()})


@csrf_exempt  # a mail program posts here with no cookie; the token is the proof
@form_page
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    mailbox = Recipient.objects.filter(transport=MAIL.name, token=token)
    if request.method == "POST":
        mailbox.delete()
    return render(request, "notices/unsubscribe.html", {"mailbox": mailbox.first()})


def _page(request: HttpRequest, mailbox_form: MailboxForm, status: int = 200) -> HttpResponse:
    own, here = caller(request).recipients.all(), request.COOKIES.get(subscribing.BROWSER_COOKIE)
    context: dict[str, Any] = {
        "recipients": [(each, each.token == here, _kinds_form(each)) for each in own]
    }
    if PUSH.is_offered() and not any(each.token == here for each in own):
        context |= {"browser_form": BrowserForm(auto_id="push-%s"), "key": PUSH.public_key}
    if MAIL.is_offered() and not any(each.transport == MAIL.name for each in own):
        context["mailbox_form"] = mailbox_form
    return render(request, "notices/notices.html", context, status=status)


def _kinds_form(recipient: Recipient) -> KindsForm:
    return KindsForm(initial={"kinds": recipient.kinds}, auto_id=f"recipient-{recipient.pk}-%s")


def _done(request: HttpRequest, news: str) -> HttpResponse:
    messages.success(request, news)
    return redirect("notices")
