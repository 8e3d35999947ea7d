from types import SimpleNamespace

from ftbl_site.bulk import save_all
from matches.models import Match, Room
from tests.support.matches import open_match


def test_each_row_gets_its_own_values_in_the_named_fields_alone(db, clock):
    first, second, untouched = open_match(), open_match(), open_match()
    first.home, first.ends_at, first.title = {"name": "Nott'm %s"}, clock.now(), "Not stored"
    second.room = first.room

    save_all(Match, [first, second], ["home", "ends_at", "room", "setup"])

    assert list(Match.objects.order_by("pk").values_list("home", "ends_at", "room")) == [
        ({"name": "Nott'm %s"}, clock.now(), first.room_id),
        (second.home, None, first.room_id),
        (untouched.home, None, untouched.room_id),
    ]
    assert Match.objects.filter(title=untouched.title, setup__isnull=True).count() == 3


def test_a_plain_value_will_do_and_a_deleted_row_stays_deleted(db):
    room = Room.objects.create()
    rows = [SimpleNamespace(id=pk, version=7) for pk in (room.pk, room.pk + 1)]
    save_all(Room, rows, ["version"])
    assert Room.objects.get().version == 7
