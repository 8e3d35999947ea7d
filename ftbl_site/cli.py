"""`ftbl X` and `python manage.py X`."""

import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would give its own
        print(f"FTBL {version('ftbl')}")
    else:
        execute_from_command_line()
