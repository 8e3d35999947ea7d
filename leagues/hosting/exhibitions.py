"""The robots' leagues that never stop, so that there is always a match to watch."""

from contextlib import suppress

from django.db import IntegrityError, transaction

from leagues.hosting import founding
from leagues.models import League
from matches.engine.registry import format_choices

CLUBS = 10


def exhibition(format: str) -> League | None:
    exhibitions = League.objects.filter(kind=League.Kind.EXHIBITION, format=format)
    return exhibitions.select_related("room", "season").first()


def keep_running() -> None:
    running = set(
        League.objects.filter(kind=League.Kind.EXHIBITION).values_list("format", flat=True)
    )
    for format, label in format_choices():
        if format not in running:
            plan = founding.Plan(f"{label} Exhibition", CLUBS, format, kind=League.Kind.EXHIBITION)
            # The fixed slug keeps a second scheduler from founding a twin.
            with suppress(IntegrityError), transaction.atomic():
                founding.start(founding.found_league(plan, slug=f"{format}-exhibition"))
