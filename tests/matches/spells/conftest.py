import pytest

from tests.support.matches import open_calls, touchline_match


@pytest.fixture
def match(clock, owner, member):
    match = touchline_match(owner, member)
    open_calls(match, clock, 1)
    return match
