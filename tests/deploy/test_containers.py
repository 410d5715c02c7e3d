"""What can be checked of the image and the compose file without a Docker engine."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from refusals.settings.load import load_settings
from refusals.version import __version__
from tests.support.needs import ROOT, program

CONFIG = ROOT / "deploy/refusalwatch/refusalwatch.yaml"


@pytest.fixture(scope="module")
def services():
    # Leave the developer's .env unread.
    command = [program("docker-compose"), "--env-file", os.devnull, "config", "--no-env-resolution"]
    printed = subprocess.check_output([*command, "--format=json"], cwd=ROOT)
    return json.loads(printed)["services"]


def mounted(service):
    """What the checkout puts at each path in the container."""
    binds = [volume for volume in service["volumes"] if volume["type"] == "bind"]
    return {Path(volume["target"]): Path(volume["source"]) for volume in binds}


def test_every_port_is_on_loopback_and_every_mount_exists(services):
    assert set(services) == {"refusalwatch", "prometheus", "grafana"}
    assert services["refusalwatch"]["image"] == f"refusalwatch:{__version__}"
    for service in services.values():
        assert [port["host_ip"] for port in service["ports"]] == ["127.0.0.1"]
        assert all(source.exists() for source in mounted(service).values())


def test_prometheus_takes_its_files_as_mounted(services, tmp_path):
    for target, source in mounted(services["prometheus"]).items():
        shutil.copy(source, tmp_path / target.relative_to("/etc/prometheus"))
    command = [program("promtool"), "check", "config", tmp_path / "prometheus.yml"]
    assert "1 rule files found" in subprocess.check_output(command, text=True)


def test_grafanas_files_name_each_other_rightly(services):
    mounts, provisioning = mounted(services["grafana"]), Path("/etc/grafana/provisioning")

    def read(name):
        return mounts[provisioning / name].read_text()

    (source,) = yaml.safe_load(read("datasources/prometheus.yaml"))["datasources"]
    assert f"datasourceUid: {source['uid']}\n" in read("alerting/refusalwatch.yaml")
    variables = re.findall(r"\$(\w+)", read("alerting/contact-point.yaml"))
    assert services["grafana"]["environment"][variables[0]].startswith("http")
    providers = (mounts[provisioning / "dashboards"] / "refusalwatch.yaml").read_text()
    folder = Path(yaml.safe_load(providers)["providers"][0]["options"]["path"])
    assert len(list(mounts[folder].glob("*.json"))) == 2


def test_the_config_loads_as_it_is_and_uncommented(tmp_path):
    assert not load_settings(CONFIG).canaries
    head, upstreams, rest = CONFIG.read_text().partition("upstreams:")
    (tmp_path / "all.yaml").write_text(head + upstreams + rest.replace("\n# ", "\n"))
    assert load_settings(tmp_path / "all.yaml").canaries


def test_the_build_context_is_enough_to_install_and_export(tmp_path):
    context, site = tmp_path / "context", tmp_path / "site"
    context.mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, context / name)
    install = re.findall(r"/pip (install .*)", (ROOT / "Dockerfile").read_text())[-1]
    pip = [sys.executable, "-m", "pip", *shlex.split(install), "--no-index", "--no-compile"]
    subprocess.run([*pip, "--target", site], cwd=context, check=True)

    export = [sys.executable, "-m", "refusalwatch", "dashboards", "export", tmp_path / "out"]
    (site / "refusalwatch/dashboards/prometheus/installed.txt").touch()
    written = subprocess.check_output(export, cwd=site, text=True)
    for name in ("installed.txt", "rules.yml", "canaries.json", "contact-point.yaml"):
        assert name in written
