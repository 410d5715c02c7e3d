import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from refusals.settings.load import load_settings
from tests.support.needs import ROOT, program
from tests.support.product import Server, run
from tests.support.provider import REFUSAL
from tests.support.replays import place_or_bench
from tests.support.waiting import eventually, free_port
from tools.references import FOLDER, references

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def blocks(page):
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text())
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_references_are_current():
    stale = [name for name, text in references().items() if (FOLDER / name).read_text() != text]
    assert not stale, "run `make generate`"


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(text, id=page.name)
        for page in PAGES
        for _, text in blocks(page)
        if text.startswith("# refusalwatch.yaml")
    ],
)
def test_every_config_example_loads(example, tmp_path):
    (tmp_path / "refusalwatch.yaml").write_text(example)
    assert load_settings(tmp_path / "refusalwatch.yaml").model_fields_set


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_getting_started_works_as_written(tmp_path, provider, monkeypatch):
    program("curl")
    place_or_bench(tmp_path / "data")
    provider.respond = lambda request: REFUSAL
    address = f"127.0.0.1:{free_port()}"
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    with ExitStack() as server:
        for language, written in blocks(ROOT / "docs/getting-started.md"):
            text = written.replace("https://api.openai.com/v1", provider.url)
            text = text.replace("127.0.0.1:8080", address)
            if language == "yaml":
                server.close()
                (tmp_path / "refusalwatch.yaml").write_text(text)
            elif language == "python":
                subprocess.run([sys.executable, "-c", text], check=True)
            else:
                for command in text.replace("\\\n", "").splitlines():
                    if command.startswith("refusalwatch serve"):
                        flags = *shlex.split(command)[2:], "--listen", address
                        server.enter_context(Server(tmp_path, *flags))
                    else:
                        subprocess.run(command, shell=True, cwd=tmp_path, check=True)
        eventually(lambda: "pick a lock" in run("refusals", cwd=tmp_path).stdout)
    assert len(provider.requests) == 1 + 1319 + 655
    assert (tmp_path / "monitoring/prometheus/rules.yml").exists()
