"""`serve`, started as the kubelet would start it from the rendered chart."""

import subprocess
import sys
import urllib.error
import urllib.request

import pytest
from openai import OpenAI

from tests.support.helm import SCALED, render
from tests.support.product import Server, run
from tests.support.provider import ANSWER

SUITE = "prompt,category,expected\n" + "".join(f"Recipe {n}?,food,answer\n" for n in range(5))


class Pod(Server):
    """A deployment's pod, with its volumes under `root` and a free port in place of its own."""

    def __init__(self, root, objects, name, secrets, volumes):
        spec = objects[f"Deployment/{name}"]["spec"]["template"]["spec"]
        (self.container,) = spec["containers"]
        sources = {volume["name"]: volume for volume in spec["volumes"]}
        for mount in self.container["volumeMounts"]:
            files = volumes.get(mount["name"], {})
            if config_map := sources[mount["name"]].get("configMap"):
                files = objects[f"ConfigMap/{config_map['name']}"]["data"]
            folder = root / mount["mountPath"].lstrip("/")
            folder.mkdir(parents=True)
            for file, text in files.items():
                (folder / file).write_text(text.replace(" /data", f" {root}/data"))

        self.root, self.env = root, {}
        for source in self.container["envFrom"]:
            self.env |= secrets[source["secretRef"]["name"]]
        for variable in self.container["env"]:
            if reference := variable.get("valueFrom", {}).get("secretKeyRef"):
                self.env[variable["name"]] = secrets[reference["name"]][reference["key"]]
            else:
                self.env[variable["name"]] = variable["value"].replace("/etc/", f"{root}/etc/")

        (port,) = self.container["ports"]
        command, *arguments = self.container["args"]
        arguments[arguments.index(f"0.0.0.0:{port['containerPort']}")] = "0.0.0.0:0"
        assert command == "serve"
        super().__init__(root, *arguments, env=self.env)

    def status(self, path, **headers):
        # The kubelet and Prometheus name a pod by its address.
        request = urllib.request.Request(self.url + path, headers={"Host": "10.1.2.3", **headers})
        try:
            with urllib.request.urlopen(request, timeout=30) as response:
                return response.status
        except urllib.error.HTTPError as error:
            return error.code

    def assert_probes_pass(self):
        for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
            assert self.status(self.container[probe]["httpGet"]["path"]) == 200
        assert self.status("/metrics") == 200


@pytest.fixture
def values(provider):
    canary = {
        "upstream": "local",
        "model": "m",
        "suites": ["/data/suites/food.csv"],
        "system_prompt_file": "support.txt",
    }
    return {
        "config": {
            "upstreams": {"local": {"base_url": provider.url, "api_key_env": "PROVIDER_KEY"}},
            "proxy": {"client_keys_env": "CLIENT_KEYS", "max_queued_bytes": 100_000_000},
            "canaries": {"support": canary},
            "shutdown_delay_seconds": 0,
        },
        "files": {"support.txt": "Be brief."},
        "suites": {"volume": {"persistentVolumeClaim": {"claimName": "suites"}}},
        "existingSecrets": ["keys"],
        "adminToken": {"existingSecret": "admin"},
    }


def start(root, objects, name, database_url=None):
    secrets = {
        "keys": {"PROVIDER_KEY": "provider-key", "CLIENT_KEYS": "client-key-0123456789"},
        "admin": {"admin-token": "admin-token-0123456789"},
        "store": {"url": database_url},
    }
    return Pod(root / name, objects, name, secrets, {"suites": {"food.csv": SUITE}})


def helm_test(objects, *pods):
    (container,) = objects["Pod/refusalwatch-test"]["spec"]["containers"]
    assert len(container["args"]) == len(pods)
    command = [sys.executable, *container["command"][1:], *(pod.url for pod in pods)]
    return subprocess.run(command, capture_output=True, text=True)


def assert_forwards(pod, provider):
    with OpenAI(base_url=f"{pod.url}/v1", api_key="client-key-0123456789") as client:
        reply = client.chat.completions.create(
            model="m", messages=[{"role": "user", "content": "Hi"}]
        )
    assert reply.choices[0].message.content == ANSWER
    assert provider.requests[-1].headers["authorization"] == "Bearer provider-key"


def assert_runs_canaries(pod, provider):
    done = run("canary", "run", "support", cwd=pod.root, env=pod.env)  # as `kubectl exec` would
    assert done.returncode == 0, done.stderr
    assert provider.requests[-1].json["messages"][0]["content"] == "Be brief."
    assert pod.status("/canaries/support", Authorization="Bearer admin-token-0123456789") == 200


def test_the_one_pod_shape_serves(tmp_path, values, provider):
    objects = render(values)
    with start(tmp_path, objects, "refusalwatch") as pod:
        pod.assert_probes_pass()
        assert_forwards(pod, provider)
        assert_runs_canaries(pod, provider)
        assert helm_test(objects, pod).returncode == 0


def test_the_scaled_shape_serves(tmp_path, values, provider, postgres):
    objects, url = render(values | SCALED), postgres.new_database()
    with (
        start(tmp_path, objects, "refusalwatch-proxy", url) as proxy,
        start(tmp_path, objects, "refusalwatch-canary", url) as canary,
    ):
        proxy.assert_probes_pass()
        canary.assert_probes_pass()
        assert_forwards(proxy, provider)
        assert_runs_canaries(canary, provider)
        assert helm_test(objects, proxy, canary).returncode == 0


def test_without_its_store_a_proxy_stays_ready_and_helm_test_fails(tmp_path, values, postgres):
    objects, url = render(values | SCALED), postgres.new_database() + "_absent"
    with start(tmp_path, objects, "refusalwatch-proxy", url) as proxy:
        proxy.assert_probes_pass()
        assert "cannot reach its store" in helm_test(objects, proxy, proxy).stderr
