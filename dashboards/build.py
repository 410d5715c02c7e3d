"""Writes the dashboards, the alert rules and the chart's copies: `python -m dashboards.build`."""

import json
from pathlib import Path
from typing import Any

import yaml
from grafana_foundation_sdk.builders.dashboard import Dashboard
from grafana_foundation_sdk.cog.encoder import JSONEncoder

from dashboards import rule_files
from dashboards.canaries import canaries
from dashboards.live_traffic import live_traffic

ROOT = Path(__file__).resolve().parents[1]
CHART_FILES = "helm/refusalwatch/files"
_GENERATED = "Written by `python -m dashboards.build`."


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _yaml(document: dict[str, Any], *comments: str) -> str:
    head = "".join(f"# {comment}\n" for comment in (_GENERATED, *comments))
    # Unwrapped, so that a plain replacement can change a URL or a uid.
    return head + yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=float("inf"))


def _in_plain_sight(node: dict[str, Any]) -> dict[str, Any]:
    # The SDK has no way to leave this out, and it tucks links and annotations away in a menu.
    return {key: value for key, value in node.items() if value != "inControlsMenu"}


def _json(dashboard: Dashboard) -> str:
    document = json.loads(JSONEncoder().encode(dashboard.build()), object_hook=_in_plain_sight)
    for number, panel in enumerate(document["panels"], 1):
        panel["id"] = number
    return json.dumps(document, indent=2, sort_keys=True) + "\n"


def _dashboard_provider() -> dict[str, Any]:
    provider = {
        "name": "refusalwatch",
        "folder": rule_files.FOLDER,
        "type": "file",
        "options": {"path": "/etc/grafana/dashboards/refusalwatch"},
    }
    return {"apiVersion": 1, "providers": [provider]}


def generated_files() -> dict[str, str]:
    """The text of every generated file, by its path from the repository's root."""
    prometheus_rules = _yaml(rule_files.prometheus_rules())
    grafana_rules = _yaml(rule_files.grafana_rules())
    files = {
        "dashboards/prometheus/rules.yml": prometheus_rules,
        "dashboards/grafana/provisioning/alerting/refusalwatch.yaml": grafana_rules,
        "dashboards/grafana/provisioning/dashboards/refusalwatch.yaml": _yaml(
            _dashboard_provider(), "Put the dashboards' JSON files at `path`."
        ),
        "dashboards/grafana/examples/contact-point.yaml": _yaml(
            rule_files.grafana_contact_point(),
            "To use it, set ALERT_WEBHOOK_URL for Grafana and copy it to provisioning/alerting/.",
            "`policies` replaces the whole notification tree: remove it if you have one.",
        ),
        f"{CHART_FILES}/prometheus-rules.yml": prometheus_rules,
        f"{CHART_FILES}/grafana-alerts.yaml": grafana_rules,
    }
    for name, dashboard in {"canaries": canaries(), "live-traffic": live_traffic()}.items():
        for folder in ("dashboards/grafana", CHART_FILES):
            files[f"{folder}/dashboards/{name}.json"] = _json(dashboard)
    return files


def main() -> None:
    for name, text in generated_files().items():
        path = ROOT / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


if __name__ == "__main__":
    main()
