from datetime import time

import pytest

from ftbl_site.notices.kinds import KINDS
from leagues.rules.timetable import Timetable


@pytest.fixture
def weekly(host, owner, member, notices_on):
    """Olive and Max each want every kind of notice."""
    for person in owner, member:
        person.recipients.create(transport="mail", address="a@ftbl.example", kinds=list(KINDS))

    def make(rounds=1, **plan):
        fridays = Timetable((4,), (time(20),), "Europe/London", rounds)
        return host.league(owner, member, timetable=fridays, **plan)

    return make
