"""Published results (footballcsv, football-data.co.uk), which are not kept in the repository."""

import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("FTBL_REAL_RESULTS") or Path(__file__).parents[3] / "shared" / "data")


def real_file(name):
    path = FOLDER / name
    if not path.exists():
        pytest.skip(
            "published results are not part of the repository: to run this test, set "
            f"FTBL_REAL_RESULTS to a folder that holds {name}"
        )
    return path
