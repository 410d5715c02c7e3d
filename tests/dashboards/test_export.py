import pytest
import yaml

from dashboards.build import generated_files
from tests.support.product import run

GRAFANA_RULES = "grafana/provisioning/alerting/refusalwatch.yaml"


def test_export_writes_every_generated_file(tmp_path):
    done = run("dashboards", "export", "dashboards", cwd=tmp_path)

    written = {name: (tmp_path / name).read_text() for name in done.stdout.splitlines()}
    files = generated_files().items()
    assert written == {name: text for name, text in files if name.startswith("dashboards/")}


def test_export_takes_a_data_source_and_a_runbook_address(tmp_path):
    flags = "--datasource-uid", "123", "--runbook-url", "https://wiki.example/runbooks"
    run("dashboards", "export", ".", *flags, cwd=tmp_path)

    for name in ("prometheus/rules.yml", GRAFANA_RULES):
        groups = yaml.safe_load((tmp_path / name).read_text())["groups"]
        rules = [rule for group in groups for rule in group["rules"]]
        pages = {rule["annotations"]["runbook_url"].partition("#")[0] for rule in rules}
        assert pages == {"https://wiki.example/runbooks"}
    sources = {query["datasourceUid"] for rule in rules for query in rule["data"]}
    assert sources == {"123", "__expr__"}


def test_export_replaces_an_edited_file_only_when_forced(tmp_path):
    edited = tmp_path / "prometheus/rules.yml"
    edited.parent.mkdir()
    edited.write_text("mine")

    refused = run("dashboards", "export", ".", cwd=tmp_path)
    assert (refused.returncode, edited.read_text()) == (2, "mine")
    assert "--force" in refused.stderr
    assert not (tmp_path / "grafana").exists()

    assert run("dashboards", "export", ".", "--force", cwd=tmp_path).returncode == 0
    assert "OverRefusalRegressed" in edited.read_text()
    assert run("dashboards", "export", ".", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["file"], "file/"),
        (["out", "--datasource-uid", "a b"], "--datasource-uid"),
        (["out", "--runbook-url", "https://x/{{ y }}"], "--runbook-url"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, arguments, named):
    (tmp_path / "file").touch()
    done = run("dashboards", "export", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert named in done.stderr
