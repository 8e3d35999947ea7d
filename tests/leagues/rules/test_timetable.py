from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from leagues.rules.timetable import Timetable

LONDON = ZoneInfo("Europe/London")
FRIDAYS = Timetable((4,), (time(16),), "Europe/London", rounds=3)


def follow(timetable, moment, sittings):
    return [moment := timetable.next_sitting(moment) for _ in range(sittings)]


@pytest.mark.parametrize("change", [date(2027, 3, 28), date(2027, 10, 31)])
def test_a_daily_league_at_half_past_one_plays_once_a_day_as_the_clocks_change(change):
    nightly = Timetable(tuple(range(7)), (time(1, 30),), "Europe/London")
    start = datetime.combine(change - timedelta(days=2), time(12), UTC)
    days = [moment.astimezone(LONDON).date() for moment in follow(nightly, start, 3)]
    assert days == [change + timedelta(days=offset) for offset in (-1, 0, 1)]


def test_the_local_time_stays_put_when_summer_comes():
    assert follow(FRIDAYS, datetime(2027, 3, 25, tzinfo=UTC), 2) == [
        datetime(2027, 3, 26, 16, tzinfo=UTC),
        datetime(2027, 4, 2, 15, tzinfo=UTC),
    ]


def test_weekdays_are_those_of_the_named_zone():
    mondays = Timetable((0,), (time(20), time(8)), "Pacific/Auckland")
    assert follow(mondays, datetime(2027, 1, 1, tzinfo=UTC), 2) == [
        datetime(2027, 1, 3, 19, tzinfo=UTC),
        datetime(2027, 1, 4, 7, tzinfo=UTC),
    ]


def test_a_timetable_survives_storage():
    assert Timetable.from_json(FRIDAYS.to_json()) == FRIDAYS


def test_a_timetable_reads_as_a_phrase():
    timetable = Timetable((5, 0, 2), (time(19), time(12, 30)), "UTC")
    assert str(timetable) == "Mondays, Wednesdays and Saturdays at 12:30 and 19:00 UTC"


def test_a_timetable_that_would_never_sit_is_refused():
    with pytest.raises(ValueError, match="weekdays"):
        Timetable((), (time(16),), "UTC")
