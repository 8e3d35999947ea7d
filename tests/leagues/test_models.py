import pytest
from django.db import IntegrityError, transaction
from django.db.models import F

from leagues.models import Fixture, League, Order


def test_the_database_refuses_what_no_task_could_play(host, owner):
    host.order(host.league(owner), owner, 3)
    for model, change in (
        (League, {"divisions": 5}),
        (League, {"legs": 3}),
        (League, {"level": 0}),
        (League, {"pace": League.Pace.SCHEDULED}),
        (Fixture, {"away": F("home")}),
        (Order, {"mini_times": 6}),
    ):
        with pytest.raises(IntegrityError, match=r"(?i)check constraint"), transaction.atomic():
            model.objects.update(**change)
