import pytest
from django.db import transaction

from matches import rooms
from matches.models import Room


@pytest.mark.django_db
def test_viewers_are_nudged_only_once_a_write_is_committed(
    monkeypatch, django_capture_on_commit_callbacks
):
    nudged, room = [], Room.objects.create()
    monkeypatch.setattr(rooms, "nudge", nudged.append)
    with django_capture_on_commit_callbacks(execute=True):
        with transaction.atomic():
            rooms.announce(room.pk)
            transaction.set_rollback(True)
        rooms.announce(room.pk)
        assert nudged == []
    room.refresh_from_db()
    assert (nudged, room.version) == ([room.pk], 1)
