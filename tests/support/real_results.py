"""Published results, which are not kept in the repository. docs/contributing.md lists them."""

import os
from pathlib import Path

import pytest


def real_file(name):
    folder = os.environ.get("FTBL_REAL_RESULTS")
    if not folder:
        pytest.skip("FTBL_REAL_RESULTS names no folder of published results")
    return Path(folder, name)
