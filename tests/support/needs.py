import os
from contextlib import contextmanager

import pytest

from tests.support.processes import NotInstalled, program


@contextmanager
def skipping_if_not_installed():
    """CI installs every program, so there the test fails instead."""
    try:
        yield
    except NotInstalled as error:
        (pytest.fail if os.environ.get("FTBL_NO_SKIPS") else pytest.skip)(str(error))


def installed(name):
    with skipping_if_not_installed():
        return program(name)
