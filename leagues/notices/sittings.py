"""Before a league plays: that it has started, and that a sitting is near."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils.text import get_text_list

from ftbl_site import clock
from ftbl_site.notices import outbox
from ftbl_site.notices.messages import Line, Message
from ftbl_site.notices.models import Recipient
from leagues.models import Club, League
from leagues.notices import audience
from leagues.notices.kinds import SITTING, STARTED
from leagues.reports.orders import yet_to_order

NEAR = timedelta(hours=1)


def tell_of_start(league: League) -> None:
    """Part of drawing a season. Of later ones, only those that begin unasked are news."""
    assert league.season
    if not audience.has_notices(league) or not (league.season.number == 1 or league.timetable):
        return
    title = f"{league.name}: season {league.season.number} has started"
    when = _at(league, league.due_at) if league.due_at and league.between_sittings else "soon"
    kick_off, path = f"The first round kicks off {when}.", league.get_absolute_url()
    messages: dict[Recipient, Message] = {
        recipient: Message(title, [Line(f"You manage {club.name}. {kick_off}", path)])
        for recipient, club in audience.managers(league.clubs.all(), STARTED).items()
    }
    if channel := audience.channel(league, STARTED):
        messages[channel] = Message(title, [Line(kick_off, path)])
    outbox.post(messages, f"started {league.season_id}")


def remind_of_near_sittings() -> None:
    now = clock.now()
    near = League.objects.filter(due_at__range=(now, now + NEAR), stage=League.Stage.ORDERS)
    for league in near.filter(pace=League.Pace.SCHEDULED):
        if audience.has_notices(league) and league.between_sittings:
            _remind(league, yet_to_order(league))


def _remind(league: League, rivals: dict[Club, Club]) -> None:
    assert league.due_at
    title, path = f"{league.name} plays {_at(league, league.due_at)}", league.get_absolute_url()
    messages: dict[Recipient, Message] = {
        recipient: Message(title, [Line(f"You have not ordered against {rivals[club]}.", path)])
        for recipient, club in audience.managers(rivals, SITTING).items()
    }
    if rivals and (channel := audience.channel(league, SITTING)):
        names = get_text_list([club.manager_name for club in rivals], "and")
        messages[channel] = Message(title, [Line(f"Still to order: {names}.", path)])
    outbox.post(messages, f"sitting {league.pk} {league.due_at.timestamp():.0f}", league.due_at)


def _at(league: League, moment: datetime) -> str:
    zone = league.timetable["zone"]
    return f"{moment.astimezone(ZoneInfo(zone)):on %A at %H:%M} ({zone})"
