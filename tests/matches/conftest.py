import pytest

from matches import outages


@pytest.fixture(autouse=True)
def _no_request_is_slow(monkeypatch):
    """A request that a busy machine holds up would pass for an outage, and make its match wait."""
    monkeypatch.setattr(outages, "monotonic", lambda: 0.0)
