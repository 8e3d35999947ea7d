import os

import pytest

from tests.support.processes import NotInstalled, program


def missing(what):
    """Skip for want of a program; in CI, which installs them all, fail instead."""
    (pytest.fail if os.environ.get("FTBL_NO_SKIPS") else pytest.skip)(f"{what} is not installed")


def installed(name):
    try:
        return program(name)
    except NotInstalled:
        return missing(name)
