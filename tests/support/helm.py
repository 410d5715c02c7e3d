"""Helm, and a Kubernetes API server on loopback that stores objects but runs no pods."""

import json
import os
import subprocess

import yaml

from tests.support.needs import ROOT, program
from tests.support.waiting import eventually, free_port

CHART = ROOT / "helm/refusalwatch"
PRODUCTION = yaml.safe_load((CHART / "values-production.yaml").read_text())
SCALED = {"postgresql": {"existingSecret": "store"}}
EVERY_OPTION = {
    "adminToken": {"existingSecret": "admin"},
    "existingSecrets": ["keys"],
    "env": [{"name": "TZ", "value": "UTC"}],
    "files": {"support.txt": "Be {{ brief }}.\n"},
    "image": {"repository": "example/refusalwatch", "tag": 7, "pullSecrets": ["pull"]},
    "persistence": {"storageClass": "fast"},
    "suites": {"volume": {"persistentVolumeClaim": {"claimName": "suites"}}},
    "service": {"annotations": {"a": "b"}},
    "ingress": {
        "enabled": True,
        "host": "watch.example",
        "className": "nginx",
        "tlsSecret": "tls",
        "console": True,
        "annotations": {"a": "b"},
    },
    "networkPolicy": {"enabled": True, "egress": [{"ports": [{"port": 443}]}]},
    "serviceMonitor": {"enabled": True, "labels": {"release": "monitoring"}},
    "prometheusRule": {"enabled": True, "labels": {"release": "monitoring"}},
    "grafana": {
        "dashboards": {"enabled": True, "annotations": {"a": "b"}},
        "alerts": {"enabled": True, "datasourceUid": "main"},
    },
    "runbookUrl": "https://wiki.example/runbooks",
    "podAnnotations": {"a": "b"},
    "podLabels": {"team": "ml"},
    "nodeSelector": {"pool": "general"},
    "tolerations": [{"operator": "Exists"}],
    "extraVolumes": [{"name": "weights", "emptyDir": {}}],
    "extraVolumeMounts": [{"name": "weights", "mountPath": "/weights"}],
}


def _run(name, *arguments, kubeconfig=os.devnull, text=""):
    # Nothing from the shell may point these at a real cluster.
    env = {key: value for key, value in os.environ.items() if not key.startswith(("HELM", "KUBE"))}
    return subprocess.run(
        [program(name), *map(str, arguments)],
        env=env | {"KUBECONFIG": str(kubeconfig)},
        input=text,
        capture_output=True,
        text=True,
    )


def template(values, release="refusalwatch"):
    return _run("helm", "template", release, CHART, "--values", "-", text=json.dumps(values))


def render(values, release="refusalwatch"):
    """The chart's objects, by `Kind/name`."""
    done = template(values, release)
    assert done.returncode == 0, done.stderr
    objects = filter(None, yaml.safe_load_all(done.stdout))
    return {f"{found['kind']}/{found['metadata']['name']}": found for found in objects}


class Cluster:
    def __init__(self, folder):
        self._folder, self._processes = folder, []
        self._kubeconfig = folder / "kubeconfig"

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def _start(self):
        etcd, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        port, token = free_port(), os.urandom(16).hex()
        (self._folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
        key = _run("openssl", "genrsa", "2048").stdout
        (self._folder / "accounts.key").write_text(key)
        server = {"server": f"https://127.0.0.1:{port}", "certificate-authority": "apiserver.crt"}
        kubeconfig = {
            "clusters": [{"name": "test", "cluster": server}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "current-context": "test",
        }
        self._kubeconfig.touch(0o600)
        self._kubeconfig.write_text(json.dumps(kubeconfig))
        self._spawn(
            "etcd",
            f"--listen-client-urls={etcd}",
            f"--advertise-client-urls={etcd}",
            f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}",
            f"--initial-cluster=default={peer}",
            "--unsafe-no-fsync",
        )
        self._spawn(
            "kube-apiserver",
            f"--etcd-servers={etcd}",
            f"--secure-port={port}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--cert-dir=.",
            "--token-auth-file=tokens",
            "--service-account-issuer=test",
            "--service-account-key-file=accounts.key",
            "--service-account-signing-key-file=accounts.key",
            "--service-cluster-ip-range=10.0.0.0/24",
        )
        eventually(self._is_ready, timeout=180)

    def _spawn(self, name, *flags):
        with (self._folder / "log").open("a") as log:
            command = [program(name), *flags]
            self._processes.append(
                subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
            )

    def _is_ready(self):
        running = all(process.poll() is None for process in self._processes)
        assert running, (self._folder / "log").read_text()[-3000:]
        has_certificate = (self._folder / "apiserver.crt").exists()
        return has_certificate and self.attempt("kubectl", "get", "--raw=/readyz").returncode == 0

    def attempt(self, name, *arguments, text=""):
        """Runs helm or kubectl against this server."""
        cache = [f"--cache-dir={self._folder}/cache"] if name == "kubectl" else []
        return _run(name, *arguments, *cache, kubeconfig=self._kubeconfig, text=text)

    def run(self, name, *arguments, text=""):
        """Likewise, but a failure or a warning fails the test."""
        done = self.attempt(name, *arguments, text=text)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
            process.wait()
