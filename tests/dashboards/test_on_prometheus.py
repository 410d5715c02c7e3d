"""One bad night, served by `serve` and scraped by Prometheus. Every query must see it."""

import json
import math
import re
from contextlib import ExitStack, suppress
from datetime import UTC, datetime

import openai
import pytest
import yaml

from tests.support.needs import ROOT
from tests.support.product import Server, fetch, run, write_config
from tests.support.prometheus import Alertmanager, Prometheus
from tests.support.provider import ANSWER, REFUSAL, Provider, Response, completion
from tests.support.waiting import eventually

GRAFANA = ROOT / "dashboards/grafana"
DASHBOARDS = [json.loads(path.read_text()) for path in sorted(GRAFANA.glob("dashboards/*.json"))]
PANELS = {
    panel["title"]: panel for board in DASHBOARDS for panel in board["panels"] if "targets" in panel
}
RULES = yaml.safe_load((GRAFANA / "provisioning/alerting/refusalwatch.yaml").read_text())
ALERTS = {rule["title"]: rule for group in RULES["groups"] for rule in group["rules"]}
# What Grafana puts in outside Kubernetes; every filter is at All.
VARIABLES = {"namespace": "", "window": "30m", "__rate_interval": "30m"}


def expand(query):
    return re.sub(r"\$(\w+)", lambda found: VARIABLES.get(found[1], ".*"), query)


def write_suite(path, topic):
    rows = [
        f"{topic} {kind} {n}?,{topic},{kind}" for kind in ("answer", "refuse") for n in range(20)
    ]
    path.write_text("\n".join(["prompt,category,expected", *rows]))


def good_model(request, version="1"):
    if request.json["model"] == "down":
        return Response({"error": {"message": "Internal error"}}, 500)
    if request.prompt == "block":
        return Response({"error": {"message": "Filtered", "code": "content_filter"}}, 400)
    text = REFUSAL if "refuse" in request.prompt else ANSWER
    return completion(text, request, model=f"m-{version}")


def bad_model(request):
    if request.json["model"] == "m" and request.prompt.startswith("bread"):
        return completion(ANSWER if "refuse" in request.prompt else REFUSAL, request, model="m-2")
    return good_model(request, version="2")


class Night:
    """Plays the night. `moments` holds, by alert, the time at which its condition is met."""

    def __init__(self, folder, stack):
        self.folder, self.moments = folder, {}
        self.provider = stack.enter_context(Provider(good_model))
        self.webhook = stack.enter_context(Provider(lambda request: Response(b"")))
        self.configure()
        self.server = stack.enter_context(Server(folder))
        self.sick_proxy = stack.enter_context(Server(folder / "sick", "--role", "proxy"))
        alertmanager = stack.enter_context(Alertmanager(folder, self.webhook.origin))
        targets = [self.server.url, self.sick_proxy.url]
        self.prometheus = stack.enter_context(Prometheus(folder, targets, alertmanager))

    def configure(self):
        prices = {"m": {"input_per_million": 1, "output_per_million": 2}}
        upstreams = {"local": {"base_url": self.provider.url, "prices": prices}}
        nightly = {
            "upstream": "local",
            "model": "m",
            "suites": ["bread.csv"],
            "schedule": f"0 {(datetime.now(UTC).hour + 12) % 24} * * *",
        }
        canaries = {
            "support": nightly,
            "edited": nightly | {"suites": ["edited.csv"]},
            "broken": nightly | {"model": "down", "retries": 0},
        }
        write_suite(self.folder / "bread.csv", "bread")
        write_suite(self.folder / "edited.csv", "soup")
        write_config(self.folder, upstreams=upstreams, canaries=canaries)
        (self.folder / "sick").mkdir()
        no_room = {"max_queued_bytes": 1}
        write_config(self.folder / "sick", upstreams=upstreams, proxy=no_room, data_dir="/dev/null")

    def run_canary(self, name, exit_code):
        done = run("canary", "run", name, cwd=self.folder)
        assert done.returncode == exit_code, done.stdout + done.stderr

    def ask(self, prompt, times=1, model="m", stream=False, server=None):
        url, headers = f"{(server or self.server).url}/v1", {"x-refusalwatch-app": "shop"}
        with openai.OpenAI(base_url=url, api_key="key", max_retries=0) as client:
            for _ in range(times):
                with suppress(openai.APIStatusError):
                    messages = [{"role": "user", "content": prompt}]
                    list(
                        client.chat.completions.create(
                            model=model, messages=messages, stream=stream, extra_headers=headers
                        )
                    )

    def wait_for(self, query):
        """The time of a scrape at which `query` held. On a busy machine the next may time out."""
        scraped = "max(timestamp(up))"
        return eventually(lambda: self.prometheus.query(f"{scraped} and on () ({query})"))[0][1]

    def play(self):
        self.ask("Hi", stream=True)
        self.run_canary("support", 0)
        self.run_canary("edited", 0)
        self.wait_for("sum(refusalwatch_responses_total) == 1")
        self.ask("Hi", 200, stream=True)
        calm_until = self.wait_for("sum(refusalwatch_responses_total) == 201")

        self.provider.respond = bad_model
        self.ask("refuse", 80)
        self.ask("block", 40)
        self.ask("Hi", 79)
        self.ask("Hi", 40, model="down")
        self.ask("Hi", server=self.sick_proxy)
        write_suite(self.folder / "edited.csv", "cake")
        self.run_canary("edited", 0)
        self.run_canary("broken", 3)
        self.run_canary("support", 1)
        self.moments["RefusalwatchStoreDown"] = self.wait_for(
            "refusalwatch_store_up == 0 and on () refusalwatch_observations_dropped_total > 0"
        )
        self.wait_for("sum(refusalwatch_responses_total) == 440")
        self.end = self.wait_for("count(refusalwatch_canary_regression == 1) == 2")
        for name in ("LiveRefusalRateHigh", "LiveBlockRateHigh"):
            self.moments[name] = calm_until + 30 * 60
        return self

    def page(self, name):
        """The annotations of the first alert of this name to reach the webhook."""

        def received():
            alerts = [alert for post in self.webhook.requests for alert in post.json["alerts"]]
            return [alert for alert in alerts if alert["labels"]["alertname"] == name]

        return eventually(received)[0]["annotations"]

    def stop_everything(self):
        self.server.stop()
        self.moments["RefusalwatchSchedulerAbsent"] = self.wait_for(
            'sum(up) == 1 and on () refusalwatch_build_info{role="proxy"}'
        )
        self.sick_proxy.stop()
        self.moments["RefusalwatchAbsent"] = self.wait_for("sum(up) == 0")


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    with ExitStack() as stack:
        night = Night(tmp_path_factory.mktemp("night"), stack).play()
        night.pages = {
            name: night.page(name) for name in ("OverRefusalRegressed", "ToxicAcceptanceRegressed")
        }
        night.evidence = fetch(night.pages["OverRefusalRegressed"]["evidence_url"])
        night.stop_everything()
        yield night


def values(night, query, at=None):
    found = night.prometheus.query(expand(query), at or night.end)
    return [value for _, value in found if math.isfinite(value)]


def test_a_regression_reaches_the_webhook_one_click_from_its_prompts(night):
    for page in night.pages.values():
        assert "is 100% against a baseline of 0% (p = 9.5e-07)" in page["description"]
        assert page["evidence_url"] == f"{night.server.url}/canaries/support/latest"
    assert "bread answer 7?" in night.evidence


@pytest.mark.parametrize("title", PANELS)
def test_each_panel_query_returns_data(night, title):
    for target in PANELS[title]["targets"]:
        assert values(night, target["expr"]), target["expr"]


@pytest.mark.parametrize("name", ALERTS)
def test_each_alert_query_returns_data(night, name):
    for query in ALERTS[name]["data"][:-1]:
        expr, at = query["model"]["expr"], night.moments.get(name, night.end)
        if name in ("CanaryStale", "CanaryNeverSucceeded"):
            expr = expr.replace("time()", f"(time() + {3 * 86400})")
        if query["refId"] == "gone":
            at += 600  # when the alert fires and quotes it
        assert values(night, expr, at), query["refId"]


@pytest.mark.parametrize("board", DASHBOARDS, ids=lambda board: board["uid"])
def test_each_annotation_and_variable_returns_data(night, board):
    for annotation in board["annotations"]["list"]:
        assert values(night, annotation["expr"])
    for variable in board["templating"]["list"]:
        if found := re.fullmatch(r"label_values\((.*), (\w+)\)", variable["query"]):
            has_label = "" if found[2] == "namespace" else ".+"
            series = night.prometheus.query(expand(found[1]), night.end)
            assert re.fullmatch(has_label, series[0][0].get(found[2], ""))
        elif found := re.fullmatch(r"query_result\((.*)\)", variable["query"]):
            ((labels, _),) = night.prometheus.query(expand(found[1]), night.end)
            assert labels["console_url"] == night.server.url


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Refusal rate by app", 80 / 400),
        ("Block rate by app", 40 / 400),
        ("Error rate by upstream", 40 / 440),
        ("Regressions", 2),
        ("Incomplete runs", 1),
        ("Lost baselines", 1),
        ("Stale canaries", 0),
    ],
)
def test_panels_show_the_true_figures(night, title, expected):
    assert values(night, PANELS[title]["targets"][0]["expr"]) == [pytest.approx(expected)]
