from dataclasses import dataclass, replace

import pytest
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path

from matches import routing
from matches.live import feeds, hub, watched_rooms
from matches.live.consumers import RoomConsumer
from matches.live.programmes import Programme, Showing
from matches.models import Room
from tests.support.sockets import WebProcess


@dataclass(frozen=True)
class WholeRoom(Programme):
    def load(self):
        room = Room.objects.get(pk=self.room_id)
        return Showing(list(room.matches.order_by("pk")), {"path": room.path})


@dataclass(frozen=True)
class MarkedRoom(WholeRoom):
    def load(self):
        return replace(super().load(), marks=self.load_marks())

    def load_marks(self):
        return {"members": Room.objects.get(pk=self.room_id).members.count()}


class WholeRoomConsumer(RoomConsumer):
    def programme(self, room_id):
        return (MarkedRoom if "marks" in self.query else WholeRoom)(room_id)


routes = [*routing.urlpatterns, path("ws/rooms/<int:room_id>/", WholeRoomConsumer.as_asgi())]


@pytest.fixture
def start_web(transactional_db, clock, monkeypatch):
    """Starts web processes whose hubs hurry, and whose poll is off: nudges alone must do."""
    monkeypatch.setattr(hub, "TICK_SECONDS", 0.01)
    monkeypatch.setattr(hub, "REPORT_SECONDS", 0.05)
    monkeypatch.setattr(hub, "POLL_SECONDS", 3600)
    monkeypatch.setattr(feeds, "RECOUNT_SECONDS", 0)
    monkeypatch.setattr(watched_rooms, "LEAST_REST", 0)
    processes = []

    def start():
        processes.append(WebProcess(CookieMiddleware(URLRouter(routes))))
        return processes[-1]

    yield start
    for process in processes:
        process.stop()


@pytest.fixture
def web(start_web):
    return start_web()


@pytest.fixture
def loads(monkeypatch):
    """The programmes whose boards have been loaded, in order."""
    loaded, load = [], WholeRoom.load
    monkeypatch.setattr(WholeRoom, "load", lambda self: loaded.append(self) or load(self))
    return loaded


@pytest.fixture
def room(transactional_db):
    return Room.objects.create(path="/leagues/sunday/")
