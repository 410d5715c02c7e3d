import json
import subprocess

import pytest
import yaml

from refusals.settings.root import Settings
from refusals.version import __version__
from tests.support.helm import CHART, EVERY_OPTION, PRODUCTION, SCALED, render, template
from tests.support.needs import ROOT, program


def settings(objects, name="refusalwatch"):
    config = objects[f"ConfigMap/{name}"]["data"]["refusalwatch.yaml"]
    return Settings.model_validate(yaml.safe_load(config))


def test_no_values_give_one_pod_a_volume_and_no_overlap():
    objects = render({})
    kinds = {found["kind"] for found in objects.values()}
    assert kinds == {"ConfigMap", "PersistentVolumeClaim", "Service", "Deployment", "Pod"}
    deployment = objects["Deployment/refusalwatch"]["spec"]
    assert (deployment["replicas"], deployment["strategy"]) == (1, {"type": "Recreate"})
    assert deployment["template"]["spec"]["containers"][0]["image"] == f"refusalwatch:{__version__}"
    assert settings(objects).upstreams, "serve will not start without one"


def test_scaled_pods_roll_without_a_gap_and_outlast_their_streams():
    objects = render(SCALED | {"config": {"shutdown_grace_seconds": 1800}})
    assert objects["Deployment/refusalwatch-proxy"]["spec"]["replicas"] == 2
    assert "PodDisruptionBudget/refusalwatch-proxy" in objects
    for name in ("refusalwatch-proxy", "refusalwatch-canary"):
        deployment, config = objects[f"Deployment/{name}"]["spec"], settings(objects, name)
        assert deployment["strategy"]["rollingUpdate"]["maxUnavailable"] == 0
        assert config.shutdown_delay_seconds > 0
        grace = deployment["template"]["spec"]["terminationGracePeriodSeconds"]
        assert grace > config.shutdown_delay_seconds + 1800


def test_the_autoscaler_owns_the_proxies_count():
    objects = render(PRODUCTION)
    target = objects["HorizontalPodAutoscaler/refusalwatch-proxy"]["spec"]["scaleTargetRef"]
    assert "replicas" not in objects[f"Deployment/{target['name']}"]["spec"]
    assert list(settings(objects, "refusalwatch-canary").canaries) == ["nightly"]


@pytest.mark.parametrize("shape", [{}, SCALED], ids=["one pod", "scaled"])
def test_each_pod_is_scraped_through_one_service(shape):
    objects = render(shape | EVERY_OPTION)
    monitored = objects["ServiceMonitor/refusalwatch"]["spec"]["selector"]["matchLabels"]
    selectors = [
        found["spec"]["selector"]
        for found in objects.values()
        if found["kind"] == "Service" and monitored.items() <= found["metadata"]["labels"].items()
    ]
    for found in objects.values():
        if found["kind"] in ("Deployment", "Pod"):
            labels = found["spec"].get("template", found)["metadata"]["labels"]
            services = sum(selector.items() <= labels.items() for selector in selectors)
            assert services == (found["kind"] == "Deployment")


@pytest.mark.parametrize(
    ("console", "routes"),
    [
        (False, {"/v1/": "refusalwatch"}),
        (True, {"/v1/": "refusalwatch", "/": "refusalwatch-console"}),
    ],
)
def test_the_ingress_routes_the_console_only_on_request(console, routes):
    ingress = {"enabled": True, "host": "watch.example"} | ({"console": True} if console else {})
    (rule,) = render(PRODUCTION | {"ingress": ingress})["Ingress/refusalwatch"]["spec"]["rules"]
    paths = rule["http"]["paths"]
    assert {path["path"]: path["backend"]["service"]["name"] for path in paths} == routes


def test_rules_and_dashboards_arrive_whole(tmp_path):
    objects = render(EVERY_OPTION)

    def exported(name):
        text = (ROOT / "dashboards" / name).read_text()
        text = text.replace("docs/runbooks.md", EVERY_OPTION["runbookUrl"])
        return yaml.safe_load(text.replace("datasourceUid: prometheus", "datasourceUid: main"))

    rules = objects["PrometheusRule/refusalwatch"]["spec"]
    assert rules == exported("prometheus/rules.yml")
    (tmp_path / "rules.yml").write_text(yaml.safe_dump(rules))
    subprocess.run([program("promtool"), "check", "rules", tmp_path / "rules.yml"], check=True)

    (alerts,) = objects["ConfigMap/refusalwatch-alerts"]["data"].values()
    assert yaml.safe_load(alerts) == exported("grafana/provisioning/alerting/refusalwatch.yaml")
    dashboards = objects["ConfigMap/refusalwatch-dashboards"]["data"].values()
    assert [json.loads(text) for text in dashboards] == [
        json.loads(path.read_text()) for path in sorted(CHART.glob("files/dashboards/*"))
    ]


def test_the_longest_release_name_gives_distinct_valid_names():
    objects = render(PRODUCTION | EVERY_OPTION, release="r" * 53)
    assert len(objects) == len(render(PRODUCTION | EVERY_OPTION))
    assert max(len(found["metadata"]["name"]) for found in objects.values()) <= 63


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"proxy": {"replicas": 2}}, "cannot share a DuckDB file"),
        ({"canary": {"replicas": 2}}, "cannot share a DuckDB file"),
        ({"proxy": {"autoscaling": {"enabled": True}}}, "cannot share a DuckDB file"),
        ({"config": {"database_url": "postgresql://"}}, "use postgresql.existingSecret"),
        ({"config": {"upstreams": {"a": {"api_key_env": "KEY"}}}}, "client_keys_env"),
        ({"ingress": {"enabled": True}}, "ingress.host"),
        ({"ingress": {"enabled": True, "host": "a", "console": True}}, "needs adminToken"),
        ({"files": {"refusalwatch.yaml": ""}}, "refusalwatch.yaml"),
        ({"serviceMonitor": {"enable": True}}, "'enable'"),
    ],
)
def test_bad_values_fail_to_render(values, message):
    done = template(values)
    assert done.returncode != 0
    assert message in done.stderr
