"""`ftbl X` and `python manage.py X`."""

import sys
from importlib.metadata import version
from io import TextIOWrapper

from django.core.management import execute_from_command_line


def main() -> None:
    # A pipe on Windows takes only its code page, and a club's name may be in any script.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if sys.argv[1:] in (["--version"], ["version"]):  # Django would give its own
        print(f"FTBL {version('ftbl')}")
    else:
        execute_from_command_line()
