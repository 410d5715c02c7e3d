import itertools
import json
import re
import subprocess
from pathlib import Path

import jsonschema
import pytest
import yaml

from dashboards import rule_files
from dashboards.alerts import alert_groups
from dashboards.build import CHART_FILES, generated_files
from tests.support.needs import ROOT, program, shared

RULE_TESTS = sorted(Path(__file__).parent.glob("*_alerts.yml"))
ALERTS = [alert.name for alerts in alert_groups().values() for alert in alerts]


@pytest.fixture(params=["canaries", "live-traffic"])
def dashboard(request):
    return json.loads((ROOT / f"dashboards/grafana/dashboards/{request.param}.json").read_text())


def panels(dashboard):
    return [panel for panel in dashboard["panels"] if panel["type"] != "row"]


def rules(document):
    return [rule for group in document["groups"] for rule in group["rules"]]


def validate(value, schema_name, definition):
    schema = json.loads(shared(f"schemas/grafana/{schema_name}.json").read_text())
    definitions = schema["definitions"]
    # The schemas say "object" for these two, where Grafana takes any value, such as a field's name.
    for name, key in (("MatcherConfig", "options"), ("DynamicConfigValue", "value")):
        if name in definitions:
            definitions[name]["properties"][key] = {}
    jsonschema.Draft7Validator(
        {"definitions": definitions, "$ref": f"#/definitions/{definition}"}
    ).validate(value)


def test_committed_copies_are_fresh():
    folders = ["dashboards/grafana", "dashboards/prometheus", CHART_FILES]
    committed = {
        str(path.relative_to(ROOT)): path.read_text()
        for folder in folders
        for path in (ROOT / folder).rglob("*.*")
    }
    assert committed == generated_files(), "run `python -m dashboards.build`"


def test_dashboard_fits_grafanas_schemas(dashboard):
    validate(dashboard, "dashboard", "Dashboard")
    for panel in panels(dashboard):
        validate(panel["options"], panel["type"], "Options")
        if custom := panel["fieldConfig"]["defaults"].get("custom"):
            validate(custom, panel["type"], "FieldConfig")


def test_panels_fit_the_grid_and_do_not_overlap(dashboard):
    cells = [
        cell
        for at in (panel["gridPos"] for panel in dashboard["panels"])
        for cell in itertools.product(
            range(at["x"], at["x"] + at["w"]), range(at["y"], at["y"] + at["h"])
        )
    ]
    assert len(cells) == len(set(cells))
    assert max(x for x, _ in cells) == 23


def test_each_panel_has_a_description_a_unit_and_the_chosen_data_source(dashboard):
    for panel in panels(dashboard):
        assert len(panel["description"]) > 40, panel["title"]
        assert '"unit"' in json.dumps(panel["fieldConfig"]), panel["title"]
        sources = {part["datasource"]["uid"] for part in [panel, *panel["targets"]]}
        assert sources == {"${datasource}"}


def test_the_variables_used_are_those_defined(dashboard):
    used = set(re.findall(r"\$\{?([a-z]\w*)", json.dumps(dashboard)))
    assert used == {variable["name"] for variable in dashboard["templating"]["list"]}


@pytest.mark.parametrize("path", RULE_TESTS, ids=lambda path: path.stem)
def test_alerts_fire_and_stay_quiet(path):
    done = subprocess.run([program("promtool"), "test", "rules", path], capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()


def test_every_alert_is_shown_firing():
    shown = {
        check["alertname"]
        for path in RULE_TESTS
        for case in yaml.safe_load(path.read_text())["tests"]
        for check in case.get("alert_rule_test", [])
        if check["exp_alerts"]
    }
    assert shown == set(ALERTS)


def test_every_alert_has_its_runbook():
    assert re.findall(r"^## (.*)", (ROOT / rule_files.RUNBOOKS).read_text(), re.M) == ALERTS


def test_grafanas_rules_are_those_of_prometheus():
    pairs = list(
        zip(rules(rule_files.prometheus_rules()), rules(rule_files.grafana_rules()), strict=True)
    )
    assert len({grafana["uid"] for _, grafana in pairs}) == len(ALERTS)
    for prometheus, grafana in pairs:
        queries = {query["refId"]: query["model"] for query in grafana["data"]}
        assert re.fullmatch(r"[\w-]{1,40}", grafana["uid"])
        assert grafana["title"] == prometheus["alert"]
        assert grafana["for"] == prometheus.get("for", "0s")
        assert queries["value"]["expr"] == prometheus["expr"]
        quoted = re.findall(r"\$values\.(\w+)", json.dumps(grafana["annotations"]))
        assert {*quoted, "value", grafana["condition"]} == set(queries)
