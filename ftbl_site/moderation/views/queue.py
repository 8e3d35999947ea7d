"""The operator's queue of reports, and his log."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.operators import for_moderators
from ftbl_site.moderation import acting, reporting
from ftbl_site.moderation.forms import DecisionForm
from ftbl_site.moderation.models import Action, Report
from ftbl_site.moderation.reporting import Case
from ftbl_site.moderation.views.submitting import submit

CASES_A_PAGE, LINES_A_PAGE = 20, 50


@for_moderators
@require_safe
def reports(request: HttpRequest) -> HttpResponse:
    page = Paginator(reporting.queue(), CASES_A_PAGE).get_page(request.GET.get("page"))
    cases = [(case, DecisionForm(case)) for case in map(Case, page)]
    return render(request, "operator/reports.html", {"page": page, "cases": cases})


@for_moderators
@require_POST
def decide(request: HttpRequest, report_id: int) -> HttpResponse:
    case = Case(get_object_or_404(Report, pk=report_id))
    form = DecisionForm(case, request.POST)
    if submit(request, form, lambda by: acting.decide(by, case.first, form.decision)):
        messages.success(request, "Decided.")
    elif Report.objects.open().filter(pk=report_id).exists():
        return render(request, "operator/reports.html", {"cases": [(case, form)]}, status=400)
    else:
        messages.warning(request, acting.DECIDED)
    return redirect("operator_reports")


@for_moderators
@require_safe
def log(request: HttpRequest) -> HttpResponse:
    lines = Paginator(Action.objects.select_related("person"), LINES_A_PAGE)
    return render(request, "operator/log.html", {"page": lines.get_page(request.GET.get("page"))})
