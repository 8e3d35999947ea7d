"""What a lobby's pages are sent, so that an arrival makes no other manager fetch his again."""

from django.db.models import QuerySet
from django.forms.models import model_to_dict
from django.template.loader import render_to_string

from leagues.field.shared import once_a_version
from leagues.field.stamps import digest
from leagues.models import Club, League


def seats(league: League) -> QuerySet[Club]:
    return league.clubs.select_related("manager").order_by("division", "number")


def shared_seats(league: League) -> str:
    """The list of clubs as any manager sees it, but for his own row."""
    context = {"league": league, "clubs": seats(league), "may_choose": True, "switching": True}
    return render_to_string("hosting/seat_list.html", context)


def manager_stamps(league: League) -> dict[str, str]:
    """For each person's club, by its id: all that his lobby shows besides the others' seats."""
    return once_a_version(league, "lobby", league.room.board_version, lambda: _stamps(league))


def _stamps(league: League) -> dict[str, str]:
    clubs, owner = list(seats(league)), league.owner
    settings = model_to_dict(league, exclude=["seed", "stage_since"])
    terms = digest(settings, league.room.public, len(clubs), owner and owner.name)
    return {
        str(club.pk): digest(terms, club.badge, manager.pk, manager.name, manager.is_guest)
        for club in clubs
        if (manager := club.manager)
    }
