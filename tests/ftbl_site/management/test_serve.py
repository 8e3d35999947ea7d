import re
import signal
import socket
import subprocess
from types import SimpleNamespace

import httpx
import psutil
import pytest
from django.core.management import CommandError, call_command

from ftbl_site.management.commands.serve import greeting
from tests.support.processes import wait_for
from tests.support.serving import FTBL, Serving, site_environment


def matches_api(site, path):
    return httpx.get(f"{site.url}/api/v1/matches{path}", timeout=60).json()


def match_in_play(site):
    live = wait_for(lambda: matches_api(site, "?status=live&format=wheel")["items"], "a kick-off")
    return matches_api(site, f"/{live[0]['id']}")


def test_a_first_start_plays_a_match_which_survives_a_kill_and_ctrl_c_stops_cleanly(tmp_path):
    # A suite that was started in the background ignores Ctrl-C, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with Serving(tmp_path / "first", FTBL_DATA_DIR=tmp_path / "data") as first:
        before = match_in_play(first)
    with Serving(tmp_path / "second", FTBL_DATA_DIR=tmp_path / "data") as second:
        after = matches_api(second, f"/{before['id']}")
        assert second.end_with(signal.SIGINT) == 0
    assert after["commitment"] == before["commitment"]
    assert after["events"][: len(before["events"])] == before["events"] != []
    assert re.fullmatch(r"FTBL is on at .*\s+Stopped.*\s", second.log.read_text())


def test_a_taken_port_is_named_with_a_way_out():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is taken. Choose another"):
            call_command("serve", port=port)


def test_a_data_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    folder = str(tmp_path / "file" / "data")
    command, env = [*FTBL, "serve", "--port", "0"], site_environment(FTBL_DATA_DIR=folder)
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert f"Cannot write to the data folder {folder}" in line


def test_listening_everywhere_offers_the_home_network_address_as_a_qr_code(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    cards = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    running = dict.fromkeys(cards, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: running)
    assert "http://192.168.1.20:8000/" in greeting("0.0.0.0", 8000)
    assert "█" in greeting("0.0.0.0", 8000)
    assert "192.168" not in greeting("127.0.0.1", 8000)
