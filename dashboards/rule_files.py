"""The alerts as a Prometheus rule file and as Grafana provisioning files."""

import re
from collections.abc import Mapping
from typing import Any

from dashboards.alerts import THIS_ALERT, Alert, Reading, alert_groups
from dashboards.promql import console

RUNBOOKS = "docs/runbooks.md"
DATASOURCE_UID = "prometheus"
FOLDER = "refusalwatch"


def _annotations(alert: Alert, numbers: Mapping[str, str], console_url: str) -> dict[str, str]:
    labels = alert.by.split(", ")
    as_text = {label: f"{{{{ $labels.{label} }}}}" for label in labels}
    in_url = {label: f"{{{{ $labels.{label} | urlquery }}}}" for label in labels}
    return {
        "summary": alert.summary,
        "description": alert.description.format(**as_text, **numbers),
        "evidence_url": console_url + alert.evidence.format(**in_url),
        "runbook_url": f"{RUNBOOKS}#{alert.name.lower()}",
    }


def _look_up(query: str, by: str) -> str:
    """A template call that runs `query` for one alert. `%q` keeps a client's name as text."""
    labels = by.split(", ")
    matchers = ",".join(f"{label}=%[{at}]q" for at, label in enumerate(labels, 1))
    arguments = " ".join(f"$labels.{label}" for label in labels)
    return f"query (printf `{query.replace(THIS_ALERT, matchers)}` {arguments})"


def _prometheus_rule(alert: Alert) -> dict[str, Any]:
    # Looked up and not joined in: a missing series or a changed URL must not change what fires.
    numbers = {
        name: f"{{{{ with {_look_up(reading.query, alert.by)} }}}}"
        f"{{{{ . | first | value | {reading.format} }}}}{{{{ else }}}}unknown{{{{ end }}}}"
        for name, reading in alert.readings.items()
    }
    numbers["value"] = f"{{{{ $value | {alert.value_format} }}}}"
    console_url = (
        f"{{{{ with {_look_up(console(THIS_ALERT), 'namespace')} }}}}"
        '{{ . | first | label "console_url" }}{{ end }}'
    )
    return {
        "alert": alert.name,
        "expr": alert.query,
        **({"for": alert.pending} if alert.pending else {}),
        "labels": {"severity": alert.severity},
        "annotations": _annotations(alert, numbers, console_url),
    }


def prometheus_rules() -> dict[str, Any]:
    return {
        "groups": [
            {"name": name, "rules": [_prometheus_rule(alert) for alert in alerts]}
            for name, alerts in alert_groups().items()
        ]
    }


def _grafana_query(name: str, query: str) -> dict[str, Any]:
    return {
        "refId": name,
        "datasourceUid": DATASOURCE_UID,
        "relativeTimeRange": {"from": 600, "to": 0},
        "model": {"refId": name, "expr": query, "instant": True, "range": False},
    }


def _never_empty(query: str) -> str:
    # One empty query would put the whole rule in Grafana's "no data" state, and so silence it.
    unscoped = re.sub(rf"\{{{THIS_ALERT}\}}|,{THIS_ALERT}", "", query)
    return f"({unscoped}) or on () vector(NaN)"


def _grafana_rule(alert: Alert) -> dict[str, Any]:
    # Grafana's templates cannot run a query: they read those of the rule whose labels match.
    linked = f"({alert.query}) * on (namespace) group_left (console_url) {console()}"
    queries = {"value": alert.query, "console": _never_empty(linked)}
    queries |= {name: _never_empty(reading.query) for name, reading in alert.readings.items()}
    readings = {"value": Reading(alert.query, alert.value_format), **alert.readings}
    numbers = {
        name: f"{{{{ $values.{name}.Value | {reading.format} }}}}"
        for name, reading in readings.items()
    }
    console_url = "{{ with $values.console.Labels.console_url }}{{ . }}{{ end }}"
    condition = {
        "refId": "firing",
        "datasourceUid": "__expr__",
        "model": {"refId": "firing", "type": "math", "expression": "is_number($value)"},
    }
    return {
        "uid": f"refusalwatch-{alert.name.lower().removeprefix('refusalwatch')}",
        "title": alert.name,
        "condition": "firing",
        "data": [*(_grafana_query(name, query) for name, query in queries.items()), condition],
        # Each query returns nothing while all is well; RefusalwatchAbsent covers missing data.
        "noDataState": "OK",
        "execErrState": "Error",
        "for": alert.pending or "0s",
        "labels": {"severity": alert.severity},
        "annotations": _annotations(alert, numbers, console_url),
    }


def grafana_rules() -> dict[str, Any]:
    return {
        "apiVersion": 1,
        "groups": [
            {
                "orgId": 1,
                "name": name,
                "folder": FOLDER,
                "interval": "60s",
                "rules": [_grafana_rule(alert) for alert in alerts],
            }
            for name, alerts in alert_groups().items()
        ],
    }


def grafana_contact_point() -> dict[str, Any]:
    webhook = {
        "uid": "refusalwatch-webhook",
        "type": "webhook",
        "settings": {"url": "$ALERT_WEBHOOK_URL"},
    }
    return {
        "apiVersion": 1,
        "contactPoints": [{"orgId": 1, "name": "refusalwatch", "receivers": [webhook]}],
        "policies": [{"orgId": 1, "receiver": "refusalwatch", "group_by": ["alertname"]}],
    }
