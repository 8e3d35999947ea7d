"""The one source of seeds, so that tests and simulations can repeat a season."""

import secrets

from django.conf import settings
from django.utils.module_loading import import_string


def from_the_system() -> bytes:
    return secrets.token_bytes(32)


def new_seed() -> bytes:
    seed: bytes = import_string(settings.FTBL_SEEDS)()
    return seed
