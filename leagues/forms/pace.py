import re
from datetime import time
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms

from leagues.models import League
from leagues.rules.paces import hosts_paces
from leagues.rules.timetable import WEEKDAYS, Timetable

MOST_TIMES = 6
MOST_ROUNDS = 10


@cache
def zone_choices() -> list[tuple[str, str]]:
    places = sorted(zone for zone in available_timezones() if "/" in zone and zone[:4] != "Etc/")
    return [(zone, zone.replace("_", " ")) for zone in ("UTC", *places)]


class TimesField(forms.CharField):
    """Times of day, parted by commas or spaces."""

    def clean(self, value: Any) -> tuple[time, ...]:
        words = re.findall(r"[^\s,;]+", super().clean(value))
        times = {self._time(word) for word in words}
        if len(times) > MOST_TIMES:
            raise forms.ValidationError(f"Choose at most {MOST_TIMES} times a day.")
        return tuple(sorted(times))

    def _time(self, word: str) -> time:
        one = forms.TimeField(
            input_formats=["%H:%M", "%H.%M"],
            error_messages={"invalid": f"“{word}” is not a time on the 24-hour clock, like 19:30."},
        )
        moment: time = one.clean(word)
        return moment


class PaceForm(forms.Form):
    TIMETABLE = ("weekdays", "times", "zone", "rounds")

    pace = forms.ChoiceField(
        choices=lambda: [(name, pace.label) for name, pace in hosts_paces().items()],
        initial=League.Pace.LIVE,
        widget=forms.RadioSelect,
    )
    weekdays = forms.TypedMultipleChoiceField(
        label="Days",
        choices=[(number, day[:3]) for number, day in enumerate(WEEKDAYS)],
        coerce=int,
        initial=[4],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    times = TimesField(
        label="Kick-off times",
        initial="16:00",
        max_length=80,
        required=False,
        help_text="One or more: 12:30, 19:00",
    )
    zone = forms.ChoiceField(
        label="Time zone", choices=zone_choices, initial="Europe/London", required=False
    )
    rounds = forms.IntegerField(
        label="Rounds a sitting", min_value=1, max_value=MOST_ROUNDS, initial=1, required=False
    )

    @classmethod
    def showing(cls, league: League) -> "PaceForm":
        initial = {"pace": league.pace}
        if timetable := league.timetable or league.former_timetable:
            initial |= timetable | {"times": ", ".join(timetable["times"])}
        return cls(initial=initial)

    def clean(self) -> None:
        scheduled = self.cleaned_data.get("pace") == League.Pace.SCHEDULED
        for name in self.TIMETABLE:
            if not scheduled:
                self.errors.pop(name, None)  # the field is out of sight
            elif name not in self.errors and not self.cleaned_data[name]:
                self.add_error(name, "A Scheduled league needs this.")

    @property
    def timetable(self) -> Timetable | None:
        if self.cleaned_data["pace"] != League.Pace.SCHEDULED:
            return None
        weekdays, times, zone, rounds = (self.cleaned_data[name] for name in self.TIMETABLE)
        return Timetable(tuple(sorted(set(weekdays))), times, zone, rounds)
