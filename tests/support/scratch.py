"""A throw-away site, so that the developer's own is left alone."""

import atexit
import os
import shutil
import tempfile

import django

_DEVELOPERS_OWN = (
    "DATABASE_URL",
    "REDIS_URL",
    "EMAIL_URL",
    "FTBL_CLOCK",
    "FTBL_HTTPS",
    "FTBL_LIMITS",
    "FTBL_NOTICE_HOSTS",
    "FTBL_URL",
)


def isolate() -> None:
    """Give this process, and those that it starts, an empty data folder and nothing else."""
    for name in _DEVELOPERS_OWN:
        os.environ.pop(name, None)
    os.environ["FTBL_DATA_DIR"] = folder = tempfile.mkdtemp(prefix="ftbl-scratch-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)


def set_up_django(**environment: str) -> None:
    isolate()
    os.environ |= {"DJANGO_SETTINGS_MODULE": "ftbl_site.settings", **environment}
    django.setup()
