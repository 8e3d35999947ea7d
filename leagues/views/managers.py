from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from ftbl_site.accounts.models import User
from leagues.ladder import lists, profiles
from leagues.notices.friendlies import can_challenge
from leagues.reports import records


@require_safe
def manager(request: HttpRequest, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    visible = records.visible_leagues(request.user)
    clubs = person.clubs.filter(league__in=visible)
    played = records.meetings(person, request.user)
    achievements = records.achievements(person, request.user)
    ladder = lists.of_all_time(person.is_bot)
    context = {
        "manager": person,
        "clubs": clubs.select_related("league").order_by("-tenure__began_at"),
        "can_challenge": isinstance(request.user, User) and can_challenge(request.user, person),
        "muted": person.muted_by.filter(pk=request.user.pk or 0).exists(),
        "trophies": records.trophies(person, request.user),
        "achievements": achievements,
        "achieved": sum(earned is not None for _, earned in achievements),
        "ladder": ladder,
        "rung": ladder.rung_of(person),
        "curve": profiles.curve(person),
        "habits": profiles.habits(person),
        "overall": records.tally(person, played),
        "records": records.head_to_head(played),
    }
    return render(request, "managers/manager.html", context)
