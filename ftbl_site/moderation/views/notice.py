"""Posting the site notice, and taking it down."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from ftbl_site.accounts.operators import for_moderators
from ftbl_site.moderation import site_notices
from ftbl_site.moderation.acting import Operator
from ftbl_site.moderation.forms import NoticeForm, ReasonForm
from ftbl_site.moderation.views.submitting import submit
from ftbl_site.web.pages import form_page


@for_moderators
@form_page
def notice(request: HttpRequest) -> HttpResponse:
    form = NoticeForm(request.POST if request.method == "POST" else None)

    def post(by: Operator) -> None:
        length = timedelta(minutes=form.cleaned_data["minutes"])
        site_notices.post(by, form.cleaned_data["text"], length)

    if submit(request, form, post):
        return redirect("operator_notice")
    context = {"form": form, "notice": site_notices.current()}
    return render(request, "operator/notice.html", context, status=400 if form.errors else 200)


@for_moderators
@require_POST
def take_down(request: HttpRequest) -> HttpResponse:
    if submit(request, ReasonForm({}), site_notices.take_down):
        messages.success(request, "The notice is down.")
    return redirect("operator_notice")
