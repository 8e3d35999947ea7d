from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from ftbl_site.accounts.guests import ensure_user
from matches import chat
from matches.rooms import visible_room


@require_POST
def say(request: HttpRequest, room_id: int) -> HttpResponse:
    room = visible_room(room_id, request.user)
    # Checked first, so that a refused line makes no guest.
    text = chat.clean(request.POST.get("text", ""))
    chat.say(room, ensure_user(request), text)
    # The line comes back over the socket, like anybody else's.
    return HttpResponse(status=204)
