"""The wheel, in a clean environment outside the checkout."""

import re
import subprocess
import sys
import sysconfig

import pytest

from tests.support import product
from tests.support.needs import ROOT
from tests.support.product import Server, fetch, run

HEAVY = {"duckdb", "fastapi", "litellm", "numpy", "opentelemetry", "psycopg", "pydantic", "uvicorn"}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    home = tmp_path_factory.mktemp("wheel")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    build = ["wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", home, ROOT]
    subprocess.run([*pip, *build], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "env"], check=True)
    into = ["--python", home / "env/bin/python", "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, *into, *home.glob("*.whl")], check=True)
    # The locked dependencies, without the link to the checkout that lies among them.
    (site,) = home.glob("env/lib/*/site-packages")
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = [home / "env/bin/python", "-c", "import refusals; print(refusals.__file__)"]
    assert subprocess.check_output(where, cwd=home, text=True).startswith(str(site))
    return [home / "env/bin/refusalwatch"]


@pytest.fixture
def wheel(installed, monkeypatch):
    monkeypatch.setattr(product, "COMMAND", installed)


def test_the_demo_and_the_export_work(wheel, tmp_path):
    assert "Regression" in run("demo", cwd=tmp_path).stdout
    assert run("dashboards", "export", "out", cwd=tmp_path).returncode == 0
    rules = "prometheus/rules.yml"
    assert (tmp_path / "out" / rules).read_text() == (ROOT / "dashboards" / rules).read_text()


def test_a_canary_and_the_console_work(wheel, tmp_path, provider):
    upstream = "--upstream", provider.url
    with Server(tmp_path, *upstream, "--listen", "127.0.0.1:0") as server:
        done = run("canary", "run", *upstream, "--model", "m", "--suite", "agents", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        page = fetch(f"{server.url}/runs/{re.search(r'Run (.+?) of', done.stdout)[1]}")
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert assets
        assert all(fetch(server.url + asset) for asset in assets)


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_import_nothing_heavy(tmp_path, flag):
    done = run(flag, cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    imported = set(re.findall(r"(?m)\| +(\w+)$", done.stderr))
    assert "typer" in imported
    assert not imported & HEAVY
