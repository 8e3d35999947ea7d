import pytest

from tests.support.deployment import Deployment
from tests.support.needs import installed


@pytest.fixture(scope="session")
def _servers():
    installed("postgres")
    installed("redis-server")


@pytest.fixture(scope="module")
def deployment(_servers, request, tmp_path_factory):
    """Migrated, with the settings of the module's DOTENV, and nothing of ours running yet."""
    dotenv = getattr(request.module, "DOTENV", {})
    with Deployment(tmp_path_factory.mktemp("deployment"), **dotenv) as deployment:
        yield deployment
