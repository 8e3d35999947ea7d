from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from ftbl_site.accounts.models import User
from leagues.ladder import lists


@require_safe
def ladder(request: HttpRequest, weekly: bool = False, bots: bool = False) -> HttpResponse:
    shown, user = (lists.of_this_week if weekly else lists.of_all_time)(bots), request.user
    own = shown.rung_of(user) if isinstance(user, User) else None
    return render(request, "ladder/ladder.html", {"ladder": shown, "own": own, "weekly": weekly})
