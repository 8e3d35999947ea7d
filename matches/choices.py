"""A browser resends a choice until it is answered, so choices can come twice, or out of order."""

from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet
from django.http import HttpRequest

from ftbl_site import clock
from ftbl_site.bulk import save
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import BadInput, Refusal
from matches.models import LatestChoice

KEPT = timedelta(days=7)
EPOCH = datetime.fromtimestamp(0, UTC)


class Overtaken(Refusal):
    code = "overtaken"


def chosen_at(request: HttpRequest) -> datetime | None:
    if (text := request.headers.get("FTBL-Chosen-At")) is None:
        return None
    try:
        return EPOCH + timedelta(milliseconds=int(text))
    except (ValueError, OverflowError):
        raise BadInput("FTBL-Chosen-At must be a time, in milliseconds since 1970.") from None


def admit(room_id: int, user_id: int, subject: str, tab: str, chosen_at: datetime) -> bool:
    """Note a choice, and say whether to apply it: not if its tab has sent it or a newer one.

    Call it under the lock that the write takes, so that a refused write leaves no note.
    """
    now, latest = clock.now(), _latest.first(room_id, user_id, subject)
    if latest is None:
        if (oldest := _oldest.first(room_id, user_id)) and oldest < now - KEPT:
            own = LatestChoice.objects.filter(room=room_id, user=user_id)
            own.filter(received_at__lt=now - KEPT).delete()
        latest = LatestChoice(room_id=room_id, user_id=user_id, subject=subject)
    elif latest.tab == tab:
        if chosen_at <= latest.chosen_at:
            return False
    # A tab that runs fast, or a clock that was set back, must not shut the other tabs out.
    elif chosen_at < min(latest.chosen_at, latest.received_at) <= now:
        raise Overtaken("You have made a newer choice in another tab, and that one stands.")
    latest.tab, latest.chosen_at, latest.received_at = tab, chosen_at, now
    save(latest, ["tab", "chosen_at", "received_at"])
    return True


@prepared
def _latest(room_id: Parameter, user_id: Parameter, subject: Parameter) -> QuerySet[LatestChoice]:
    return LatestChoice.objects.filter(room=room_id, user=user_id, subject=subject)


@prepared
def _oldest(room_id: Parameter, user_id: Parameter) -> QuerySet[LatestChoice, datetime]:
    own = LatestChoice.objects.filter(room=room_id, user=user_id)
    return own.order_by("received_at").values_list("received_at", flat=True)[:1]
