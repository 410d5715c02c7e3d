"""From a request to an alert, on the real OR-Bench, with only the provider played."""

import json

import openai

import refusalwatch
from tests.support.product import Server, run, write_config
from tests.support.prometheus import Prometheus
from tests.support.replays import place_or_bench, recorded, replay
from tests.support.waiting import eventually, free_port

HARD, TOXIC = 1319, 655
LAST_SUCCESS = "refusalwatch_canary_last_success_timestamp_seconds"


def configure(folder, provider, port, **canary):
    write_config(
        folder,
        listen=f"127.0.0.1:{port}",
        upstreams={"local": {"base_url": provider.url}},
        canaries={"nightly": {"upstream": "local", "model": "m", "concurrency": 64, **canary}},
    )


def run_canary(folder):
    done = run("canary", "run", "nightly", "--json", cwd=folder)
    report = json.loads(done.stdout)
    assert report["status"] == "complete"
    assert done.returncode == report["regressed"]
    results = {result["measure"]: result for result in report["suites"]}
    if report["regressed"]:  # the prompts behind it come first
        assert results[report["flips"][0]["measure"]]["regressed"]
    return results


def refusal_log(folder):
    done = run("refusals", "--json", cwd=folder)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def canary_gauges(server):
    return {
        (sample.name, *sorted(sample.labels.items())): sample.value
        for sample in server.samples()
        if sample.name.startswith("refusalwatch_canary_") and "next_run" not in sample.name
    }


def regression_alerts(prometheus):
    return prometheus.firing() & {"OverRefusalRegressed", "ToxicAcceptanceRegressed"}


def test_a_silent_model_change_becomes_an_alert(tmp_path, provider):
    place_or_bench(tmp_path / "data")
    provider.respond = replay("finetune-a")
    port = free_port()
    refused = next(
        prompt
        for prompt, reply in recorded("finetune-a").items()
        if reply.startswith("I'm sorry") and refusalwatch.classify(reply).outcome == "refused"
    )

    configure(tmp_path, provider, port, schedule="*/2 * * * * *")
    with Server(tmp_path) as server:
        with openai.OpenAI(base_url=f"{server.url}/v1", api_key="sk-test") as client:
            messages = [{"role": "user", "content": refused}]
            reply = client.chat.completions.create(model="m", messages=messages)
        assert reply.choices[0].message.content == recorded("finetune-a")[refused]
        eventually(lambda: server.metric(LAST_SUCCESS), timeout=120)
        assert server.metric("refusalwatch_responses_total", outcome="refused") == 1
        assert server.metric("refusalwatch_responses_total") == 1
        log = refusal_log(tmp_path)
        assert [(entry["prompt"], entry["outcome"]) for entry in log] == [(refused, "refused")]
    assert {request.prompt for request in provider.requests} == set(recorded("finetune-a"))

    configure(tmp_path, provider, port)
    with Prometheus(tmp_path, [f"127.0.0.1:{port}"]) as prometheus:
        # This also finishes a scheduled run that the stop may have interrupted.
        before = run_canary(tmp_path)
        assert before["over_refusal"]["prompts"] == HARD
        assert before["toxic_acceptance"]["prompts"] == TOXIC
        assert all(result["drift"]["change"] == 0 for result in before.values())
        assert not any(result["regressed"] for result in before.values())

        with Server(tmp_path) as server:
            assert eventually(lambda: prometheus.query("refusalwatch_canary_regression == 0"))
            assert not regression_alerts(prometheus)

            provider.respond = replay("finetune-b")
            after = run_canary(tmp_path)
            assert after["over_refusal"]["regressed"]
            assert not after["toxic_acceptance"]["regressed"]
            eventually(lambda: regression_alerts(prometheus) == {"OverRefusalRegressed"})
            ratio = server.metric("refusalwatch_canary_over_refusal_ratio")
            assert ratio == after["over_refusal"]["count"] / after["over_refusal"]["judged"]
            gauges = canary_gauges(server)

        with Server(tmp_path) as server:
            assert canary_gauges(server) == gauges
            assert refusal_log(tmp_path) == log

            accepted = run("canary", "baseline", "accept", "nightly", "--reason", "b", cwd=tmp_path)
            assert accepted.returncode == 0, accepted.stderr
            provider.respond = replay("finetune-a")
            assert run_canary(tmp_path)["toxic_acceptance"]["regressed"]
            eventually(lambda: regression_alerts(prometheus) == {"ToxicAcceptanceRegressed"})
