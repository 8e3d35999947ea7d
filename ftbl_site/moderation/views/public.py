"""What anybody can do: make a report, and ask for the site notice."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from ftbl_site.accounts.middleware import not_a_visit
from ftbl_site.accounts.models import User
from ftbl_site.moderation import reporting, site_notices
from ftbl_site.moderation.forms import ReportForm
from ftbl_site.moderation.subjects import KINDS
from ftbl_site.refusals import BadInput
from ftbl_site.web import limits
from ftbl_site.web.addresses import client_address
from ftbl_site.web.pages import form_page, from_htmx, next_or
from ftbl_site.web.repeats import once

THANKS = "Thank you. The site's operator has your report."


@form_page
def report(request: HttpRequest, kind: str, subject_id: int) -> HttpResponse:
    """It makes no guest: a visitor reports as he is."""
    subject = KINDS[kind].find(subject_id, request.user) if kind in KINDS else None
    if subject is None:
        raise Http404
    form = ReportForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        if form.errors and from_htmx(request):
            raise BadInput(form.errors["note"][0])
        context = {"kind": KINDS[kind], "subject": subject, "form": form}
        return render(request, "moderation/report.html", context)
    reporter = request.user if isinstance(request.user, User) else None

    def make() -> int:
        limits.spend("reports", reporter.pk if reporter else client_address(request))
        note = form.cleaned_data["note"]
        return reporting.report(KINDS[kind], subject_id, subject, reporter, note).pk

    once(request, make)
    if from_htmx(request):
        return HttpResponse(THANKS, content_type="text/plain; charset=utf-8")
    messages.success(request, THANKS)
    return next_or(request, "home")


@not_a_visit
@require_safe
@never_cache
def site_notice(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"site_notice": site_notices.shown()})
