"""A real Prometheus and a real Alertmanager on loopback."""

import json
import subprocess
import urllib.error
from urllib.parse import urlencode

import yaml

from tests.support.needs import ROOT, program
from tests.support.product import fetch
from tests.support.waiting import eventually, free_port

RULES = ROOT / "dashboards/prometheus/rules.yml"


class _Daemon:
    def __init__(self, name, folder, config, *flags):
        command = program(name)
        self.address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{self.address}"
        home = folder / f"{name}-{self.address.rpartition(':')[2]}"
        home.mkdir(parents=True)
        (home / "config.yml").write_text(yaml.safe_dump(config))
        self.log_path = home / "log"
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(
                [
                    command,
                    "--config.file=config.yml",
                    f"--web.listen-address={self.address}",
                    *flags,
                ],
                cwd=home,
                stdout=log,
                stderr=log,
            )
        try:
            eventually(self._is_ready)
        except BaseException:
            self.__exit__()
            raise

    def _is_ready(self):
        assert self.process.poll() is None, self.log_path.read_text()
        return fetch(f"{self.url}/-/ready")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


class Alertmanager(_Daemon):
    """Posts every alert to the URL `webhook` at once."""

    def __init__(self, folder, webhook):
        route = {"receiver": "webhook", "group_by": ["..."], "group_wait": "0s"}
        config = {
            "route": route | {"group_interval": "1s"},
            "receivers": [{"name": "webhook", "webhook_configs": [{"url": webhook}]}],
        }
        flags = "--cluster.listen-address=", "--storage.path=data"
        super().__init__("prometheus-alertmanager", folder, config, *flags)


class Prometheus(_Daemon):
    """Scrapes `targets` (each `host:port` or a URL) and evaluates the shipped rules every second.

    The first scrape comes about five seconds after the start.
    """

    def __init__(self, folder, targets, alertmanager=None):
        addresses = [target.removeprefix("http://") for target in targets]
        config = {
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": [str(RULES)],
            "scrape_configs": [
                {"job_name": "refusalwatch", "static_configs": [{"targets": addresses}]}
            ],
        }
        if alertmanager:
            static = [{"targets": [alertmanager.address]}]
            config["alerting"] = {"alertmanagers": [{"static_configs": static}]}
        flags = "--storage.tsdb.path=data", "--rules.alert.resend-delay=1s"
        super().__init__("prometheus", folder, config, *flags)

    def api(self, path, **parameters):
        try:
            return json.loads(fetch(f"{self.url}/api/v1/{path}?{urlencode(parameters)}"))["data"]
        except urllib.error.HTTPError as error:
            raise AssertionError(f"{parameters}: {error.read().decode()}") from None

    def query(self, expr, at=None):
        """A list of (labels, value), now or at the Unix time `at`."""
        found = self.api("query", query=expr, **({"time": at} if at else {}))["result"]
        return [(series["metric"], float(series["value"][1])) for series in found]

    def alerts(self, name):
        """The firing alerts of one name, each with its `labels` and `annotations`."""
        return [alert for alert in self._firing() if alert["labels"]["alertname"] == name]

    def firing(self):
        """The names of the firing alerts, as a set."""
        return {alert["labels"]["alertname"] for alert in self._firing()}

    def _firing(self):
        return [alert for alert in self.api("alerts")["alerts"] if alert["state"] == "firing"]
