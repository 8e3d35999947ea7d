"""The one source of time, so that tests and simulations can move it."""

from datetime import datetime

from django.conf import settings
from django.utils.module_loading import import_string


def now() -> datetime:
    moment: datetime = import_string(settings.FTBL_CLOCK)()
    return moment
