"""The installed command, run as a user would."""

import os
import re
import subprocess
import sys
import urllib.request

import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.support.waiting import eventually

COMMAND = [sys.executable, "-m", "refusalwatch"]


def run(*arguments, cwd, env=None, stdin=None, timeout=240):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=timeout,
    )


def write_config(folder, **keys):
    """Writes refusalwatch.yaml, which commands run in `folder` find by themselves."""
    path = folder / "refusalwatch.yaml"
    path.write_text(yaml.safe_dump({"listen": "127.0.0.1:0", **keys}, sort_keys=False))
    return path


def fetch(url):
    with urllib.request.urlopen(url, timeout=30) as response:
        return response.read().decode()


class Server:
    """`refusalwatch serve` in `folder`. Leaving the `with` block sends it SIGTERM."""

    def __init__(self, folder, *arguments, env=None):
        self.log_path = folder / f"serve-{os.urandom(4).hex()}.log"
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(
                [*COMMAND, "serve", *map(str, arguments)],
                cwd=folder,
                env=os.environ | (env or {}),
                stdout=log,
                stderr=log,
            )
        try:
            self.port = int(eventually(self._announced_port))
            self.url = f"http://127.0.0.1:{self.port}"
            eventually(lambda: fetch(f"{self.url}/readyz"))
        except BaseException:
            self.process.kill()
            raise

    def _announced_port(self):
        assert self.process.poll() is None, self.log
        found = re.search(r"listening on http://\S+:(\d+)", self.log)
        return found and found[1]

    @property
    def log(self):
        return self.log_path.read_text()

    def samples(self):
        families = text_string_to_metric_families(fetch(f"{self.url}/metrics"))
        return [sample for family in families for sample in family.samples]

    def metric(self, name, **labels):
        """The sum of the matching series, or None if there is none."""
        values = [
            sample.value
            for sample in self.samples()
            if sample.name == name and labels.items() <= sample.labels.items()
        ]
        return sum(values) if values else None

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
