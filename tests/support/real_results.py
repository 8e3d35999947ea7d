"""Published results (footballcsv, football-data.co.uk), which are not kept in the repository."""

import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("FTBL_REAL_RESULTS", Path(__file__).parents[3] / "shared" / "data"))


def real_file(name):
    if not (FOLDER / name).exists():
        pytest.skip(f"real results are absent: set FTBL_REAL_RESULTS to a folder with {name}")
    return FOLDER / name
