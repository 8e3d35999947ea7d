import os

import pytest


def missing(what):
    """Skip for want of a program; in CI, which installs them all, fail instead."""
    if os.environ.get("FTBL_NO_SKIPS"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")
