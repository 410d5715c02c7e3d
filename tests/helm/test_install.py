"""The chart on a real API server, in a namespace that enforces restricted pod security."""

import json

import pytest

from tests.support.helm import CHART, EVERY_OPTION, PRODUCTION, Cluster, render
from tests.support.needs import shared

KINDS = (
    "deployment,service,configmap,pvc,hpa,pdb,ingress,networkpolicy,servicemonitor,prometheusrule"
)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    crds = shared("schemas/prometheus-operator")
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        assert cluster.attempt("kubectl", "create", "-f", crds).returncode == 0
        cluster.run("kubectl", "wait", "--for=condition=Established", "crd", "--all")
        yield cluster


class Release:
    def __init__(self, cluster, namespace):
        self.cluster, self.namespace = cluster, namespace
        labels = {
            f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")
        }
        self.create("Namespace", {"name": namespace, "labels": labels})
        self.create("ServiceAccount", {"name": "default"})

    def create(self, kind, metadata):
        manifest = json.dumps({"apiVersion": "v1", "kind": kind, "metadata": metadata})
        self.cluster.run("kubectl", "create", "-n", self.namespace, "-f-", text=manifest)

    def helm(self, verb, values):
        arguments = verb, "refusalwatch", CHART, "-n", self.namespace, "--values", "-"
        return self.cluster.run("helm", *arguments, text=json.dumps(values))

    def objects(self):
        listed = self.cluster.run("kubectl", "get", KINDS, "-n", self.namespace, "-o", "json")
        items = json.loads(listed)["items"]
        return {f"{item['kind']}/{item['metadata']['name']}": item for item in items}

    def rollouts(self):
        return {
            found["metadata"]["name"]: found["metadata"]["generation"]
            for found in self.objects().values()
            if found["kind"] == "Deployment"
        }

    def admit(self, spec):
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "trial"}, "spec": spec}
        arguments = "create", "-n", self.namespace, "--dry-run=server", "-f-"
        return self.cluster.attempt("kubectl", *arguments, text=json.dumps(pod)).stderr

    def assert_holds(self, values):
        rendered = render(values)
        test_pod = rendered.pop("Pod/refusalwatch-test")["spec"]
        assert set(rendered) <= set(self.objects())
        deployments = [found for found in rendered.values() if found["kind"] == "Deployment"]
        for pod in [test_pod, *(found["spec"]["template"]["spec"] for found in deployments)]:
            assert self.admit(pod) == ""
        assert "violates PodSecurity" in self.admit(test_pod | {"securityContext": {}})


def test_the_one_pod_shape_installs_upgrades_and_grows(cluster):
    release = Release(cluster, "one-pod")
    assert "for canaries and trials" in release.helm("install", {})
    release.assert_holds({})

    release.helm("upgrade", {"config": {"capture": "none"}})
    assert release.rollouts() == {"refusalwatch": 2}

    everything = EVERY_OPTION | {"persistence": {}}  # a claim's class cannot change
    release.helm("upgrade", everything)
    release.assert_holds(everything)

    release.helm("upgrade", PRODUCTION)
    assert set(release.rollouts()) == {"refusalwatch-proxy", "refusalwatch-canary"}
    assert "PersistentVolumeClaim/refusalwatch" in release.objects()


def test_the_scaled_shape_installs_and_restarts_only_what_changed(cluster):
    release = Release(cluster, "scaled")
    values = json.loads(json.dumps(PRODUCTION | EVERY_OPTION))
    assert "trials" not in release.helm("install", values)
    release.assert_holds(values)

    values["config"]["canaries"]["nightly"]["schedule"] = "0 3 * * *"
    release.helm("upgrade", values)
    assert release.rollouts() == {"refusalwatch-proxy": 1, "refusalwatch-canary": 2}

    values["files"]["support.txt"] = "Be kind."
    release.helm("upgrade", values)
    assert release.rollouts() == {"refusalwatch-proxy": 1, "refusalwatch-canary": 3}

    values["config"]["capture"] = "none"
    release.helm("upgrade", values)
    assert release.rollouts() == {"refusalwatch-proxy": 2, "refusalwatch-canary": 4}
