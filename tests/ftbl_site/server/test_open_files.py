import resource
import sys

import psutil
import pytest

from ftbl_site.server import open_files
from tests.support.serving import FTBL, Serving

UNLIMITED = resource.RLIM_INFINITY


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows another process's limits")
def test_serve_does_not_keep_a_low_limit(tmp_path):
    as_on_a_mac = ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", *FTBL]
    with Serving(tmp_path / "log", as_on_a_mac, FTBL_DATA_DIR=tmp_path / "data") as site:
        soft, hard = psutil.Process(site.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft == min(hard, 65_536)


@pytest.mark.parametrize(
    ("soft", "hard", "system_allows", "expected"),
    [
        (1024, 4096, 4096, 4096),
        (256, UNLIMITED, 10_240, 10_240),
        (256, UNLIMITED, 256, 256),
        (1_000_000, UNLIMITED, 1_000_000, 1_000_000),
    ],
)
def test_the_limit_rises_as_far_as_allowed(monkeypatch, soft, hard, system_allows, expected):
    limits = [soft, hard]

    def set_limits(_, wanted):
        if wanted[0] > system_allows:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", set_limits)
    open_files.raise_limit()
    assert limits == [expected, hard]


def test_windows_is_not_asked_for_a_module_that_it_lacks(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "resource", None)  # importing it now raises
    assert open_files.raise_limit() is None
