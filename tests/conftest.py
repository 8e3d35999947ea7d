import gc
from unittest.mock import patch

import pytest
from hypothesis import settings as hypothesis_settings

from ftbl_site.accounts import bots
from ftbl_site.server.presence import presence
from ftbl_site.web import limits
from matches import outages
from tests.support import seeds
from tests.support.clock import Clock
from tests.support.leagues import Host
from tests.support.sockets import WebProcess

pytest_plugins = ["tests.support.receivers"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks all the modules and tests again


@pytest.fixture(autouse=True)
def _fresh_start():
    outages.forget()
    presence._seen.clear()
    seeds.restart()
    limits.in_this_process.storage.reset()


@pytest.fixture(autouse=True)
def _no_request_is_slow():
    """One that a busy machine holds up would pass for an outage, and make its match wait."""
    with patch.object(outages, "monotonic", lambda: 0.0):
        yield


@pytest.fixture
def clock():
    Clock.in_use = Clock()
    yield Clock.in_use
    Clock.in_use = None


@pytest.fixture
def make_user(db, django_user_model):
    def make(name="Sam", **fields):
        return django_user_model.objects.create_user(name.lower(), name=name, **fields)

    return make


@pytest.fixture
def host(db, clock):
    return Host(clock)


@pytest.fixture
def web(transactional_db):
    process = WebProcess()
    yield process
    process.stop()


@pytest.fixture
def owner(make_user):
    return make_user("Olive")


@pytest.fixture
def member(make_user):
    return make_user("Max")


@pytest.fixture
def bot(db):
    return bots.create("Reader")


@pytest.fixture
def outsider(make_user):
    return make_user("Otto")


@pytest.fixture
def operator(make_user):
    return make_user("Opal", is_staff=True, is_superuser=True)
