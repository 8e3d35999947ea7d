"""The operator finds a person, sees his record, and acts on him."""

from datetime import timedelta
from itertools import islice
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Min, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.accounts.operators import for_moderators
from ftbl_site.moderation import acting
from ftbl_site.moderation.forms import PersonForm
from ftbl_site.moderation.subjects import PERSON
from ftbl_site.moderation.views.submitting import submit
from ftbl_site.names import search_key
from ftbl_site.web.pages import form_page, next_or

SHOWN = 50


@for_moderators
@require_safe
def people(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("name", "").strip()
    sanctioned = User.objects.filter(Q(is_active=False) | Q(silenced_until__gt=clock.now()))
    found = (_called(wanted) if wanted else sanctioned).order_by("-last_seen", "pk")
    page = Paginator(found, SHOWN).get_page(request.GET.get("page"))
    return render(request, "operator/people.html", {"page": page, "wanted": wanted, "most": SHOWN})


@for_moderators
@form_page
def person(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    form = PersonForm(request.POST if request.method == "POST" else None)
    if submit(request, form, lambda by: _act(by, person, form.cleaned_data)):
        messages.success(request, "Done. It is in the log.")
        return next_or(request, "operator_person", person.pk)
    reports = person.reports_against.values("kind", "text", "place", "closed_at")
    cases = reports.annotate(count=Count("pk"), since=Min("created_at"))
    context = {
        "person": person,
        "form": form,
        "cases": cases.order_by("-since")[:SHOWN],
        "actions": person.actions_against.all()[:SHOWN],
    }
    return render(request, "operator/person.html", context, status=400 if form.errors else 200)


def _act(by: acting.Operator, person: User, given: dict[str, Any]) -> None:
    match given["action"]:
        case "rename" if given["new_name"]:
            acting.rename(by, PERSON, person.pk, given["new_name"])
        case "rename":
            acting.remove(by, PERSON, person.pk)
        case "silence":
            acting.silence(by, person, timedelta(hours=given["hours"]))
        case "lift_silence":
            acting.lift_silence(by, person)
        case "ban":
            acting.ban(by, person)
        case "lift_ban":
            acting.lift_ban(by, person)
        case "clear_chat":
            acting.clear_chat(by, person)
        case "unseat":
            acting.unseat(by, person)


def _called(wanted: str) -> QuerySet[User]:
    """The latest seen of those with this in a name. SQL cannot compare names as `names` does."""
    key, everybody = search_key(wanted), User.objects.order_by("-last_seen")
    ids = (
        pk
        for pk, *names in everybody.values_list("pk", "name", "username")
        if key in search_key(" ".join(names))
    )
    return User.objects.filter(pk__in=list(islice(ids, SHOWN)))
