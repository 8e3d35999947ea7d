from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from ftbl_site.accounts.models import User
from leagues.reports import records


@require_safe
def manager_page(request: HttpRequest, user_id: int) -> HttpResponse:
    manager = get_object_or_404(User, pk=user_id)
    clubs = manager.clubs.filter(league__in=records.visible_leagues(request.user))
    context = {
        "manager": manager,
        "clubs": clubs.select_related("league").order_by("-joined_at"),
        "muted": manager.muted_by.filter(pk=request.user.pk or 0).exists(),
        "honours": records.honours(manager, request.user),
        "records": records.head_to_head(manager, request.user),
    }
    return render(request, "hosting/manager.html", context)
