import os
import re
import shutil
import subprocess

import httpx
import pytest
import yaml

from tests.support import ROOT
from tests.support.deployment import read_services
from tests.support.needs import installed


def compose():
    if shutil.which("docker"):
        plugin = subprocess.run(["docker", "compose", "version"], capture_output=True)
        if plugin.returncode == 0:
            return ["docker", "compose"]
    return [installed("docker-compose")]


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    no_settings = tmp_path_factory.mktemp("compose") / ".env"
    no_settings.touch()
    output = subprocess.check_output(
        [*compose(), "--env-file", no_settings, "config"],
        cwd=ROOT,
        env={name: os.environ[name] for name in ("PATH", "HOME")},
    )
    return yaml.safe_load(output)


@pytest.fixture
def services(config):
    return config["services"]


def test_compose_reads_the_commands_and_settings_that_the_tests_run(services):
    ours = read_services({})

    assert services.keys() == ours.keys()
    for name, service in services.items():
        for part in "command", "environment":
            assert service.get(part) == ours[name].get(part)


def test_whatever_keeps_running_is_checked_and_restarted(services):
    for name in services.keys() - {"secrets", "migrate"}:
        assert services[name]["healthcheck"]["test"]
        assert services[name]["restart"] == "unless-stopped"


def test_only_the_proxy_has_ports_so_web_and_worker_can_scale(services):
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_nothing_of_ours_starts_before_the_migration_is_done(services):
    for name in "web", "worker", "slow_worker", "notice_worker", "beat":
        waits = services[name]["depends_on"]
        assert waits["migrate"]["condition"] == "service_completed_successfully"


def test_the_proxy_alone_is_on_an_ipv6_network_so_it_sees_visitors_addresses(config, services):
    assert config["networks"]["arrivals"]["enable_ipv6"] is True
    on_it = [
        name for name, service in services.items() if "arrivals" in service.get("networks", ())
    ]
    assert on_it == ["proxy"]


def test_the_manuals_uvicorn_command_can_stand_in_for_the_web_services(deployment):
    command = re.search(r"^uvicorn --.+", (ROOT / "docs/server.md").read_text(), re.M)[0]
    assert "--host 0.0.0.0 " in command, "or the proxy could not reach it"
    assert "--extra uvicorn" in (ROOT / "Dockerfile").read_text()
    deployment.services["web"]["command"] = command.split()
    with deployment.container("web") as web:
        assert web.passes_its_check()
        assert httpx.get(f"{web.url}/static/js/site.js", timeout=30).status_code == 200
