"""How long a season will take, for someone who is about to commit to it."""

from datetime import datetime
from itertools import islice
from math import ceil

from leagues.rules.formats import FORMATS
from leagues.rules.timetable import Timetable


def live_length(rounds: int, match_format: str, added_seconds: int = 0) -> str:
    seconds = FORMATS[match_format].round_seconds
    least, most = (ceil(rounds * (each + added_seconds) / 60) for each in seconds)
    return f"{least} to {most} minutes" if least < most else f"About {most} minutes"


def scheduled_length(rounds: int, timetable: Timetable, start: datetime) -> str:
    sittings = list(islice(timetable.sittings(start), ceil(rounds / timetable.rounds)))
    if len(sittings) == 1:
        return "One sitting"
    days = round((sittings[-1] - sittings[0]).total_seconds() / 86_400) + 1
    span = f"{ceil(days / 7)} weeks" if days > 7 else f"{days} days" if days > 1 else "a day"
    return f"{len(sittings)} sittings in {span}"
