import os

import pytest

from tests.support.servers import NotInstalled, program


def missing(what):
    """Skip for want of a program; in CI, which installs them all, fail instead."""
    if os.environ.get("FTBL_NO_SKIPS"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")


def installed(name):
    try:
        return program(name)
    except NotInstalled:
        return missing(name)
