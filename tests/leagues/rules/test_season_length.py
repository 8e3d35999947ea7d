from datetime import UTC, datetime, time

import pytest

from leagues.rules.season_length import live_length, scheduled_length
from leagues.rules.timetable import Timetable


def test_a_live_season_is_given_as_a_range_of_minutes():
    assert live_length(10, "wheel") == "8 to 13 minutes"


@pytest.mark.parametrize(
    ("weekdays", "rounds_a_sitting", "words"),
    [
        ((4,), 1, "10 sittings in 10 weeks"),
        ((4,), 4, "3 sittings in 3 weeks"),
        ((4,), 10, "One sitting"),
        (tuple(range(7)), 2, "5 sittings in 5 days"),
    ],
)
def test_a_scheduled_season_is_given_in_sittings(weekdays, rounds_a_sitting, words):
    timetable = Timetable(weekdays, (time(16),), "Europe/London", rounds_a_sitting)
    assert scheduled_length(10, timetable, datetime(2027, 3, 1, tzinfo=UTC)) == words
