import pytest

from tests.support.sockets import WebProcess


@pytest.fixture
def web(transactional_db):
    process = WebProcess()
    yield process
    process.stop()
