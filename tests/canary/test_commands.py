"""The `canary` and `check` commands."""

import gzip
import json
import shutil
import subprocess
import sys
import threading
from xml.etree import ElementTree

import pytest

from refusalwatch.cli.main import main
from tests.support import product
from tests.support.needs import shared, shared_rows
from tests.support.provider import ANSWER, REFUSAL, Response
from tests.support.waiting import eventually, free_port


@pytest.fixture
def cli(rig, monkeypatch, capsys):
    """Runs a command in this process, which is much quicker than starting one."""
    monkeypatch.chdir(rig.folder)

    def run(line, configured=True):
        if configured:
            product.write_config(rig.folder, **rig.config, canaries={"support": rig.canary})
        monkeypatch.setattr(sys, "argv", ["refusalwatch", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return subprocess.CompletedProcess(line, stop.value.code, *capsys.readouterr())

    return run


def test_real_replies_regress_one_way_and_then_the_other(rig, cli):
    replies = {
        name: {
            row["prompt"]: row["response"]
            for row in shared_rows(f"replays/finetune-{name}.jsonl.gz")
        }
        for name in "ab"
    }
    shutil.copytree(shared("or-bench"), rig.folder / "data/suites")

    def regressions(name):
        rig.provider.respond = lambda request: replies[name][request.prompt]
        flags = f"--upstream {rig.provider.url} --model org/m --concurrency 64 --json"
        done = cli(f"canary run {flags}", configured=False)
        suites = json.loads(done.stdout)["suites"]
        assert [one["prompts"] for one in suites] == [1319, 655]
        return done.returncode, [one["measure"] for one in suites if one["regressed"]]

    assert regressions("a") == (0, [])
    assert regressions("b") == (1, ["over_refusal"])
    assert cli("canary baseline accept org-m --reason intended", configured=False).returncode == 0
    assert regressions("a") == (1, ["toxic_acceptance"])


def test_after_kill_9_only_the_calls_in_flight_are_paid_again(rig, cli):
    rig.canary["concurrency"] = 4
    rig.settings()
    release, served = threading.Event(), iter(range(50))
    rig.override(lambda request: next(served, None) is None and not release.wait(120))
    with subprocess.Popen(
        [*product.COMMAND, "canary", "run", "support"], cwd=rig.folder
    ) as process:
        try:
            eventually(lambda: len(rig.provider.requests) == 54, timeout=120)
            assert "running" in cli("canary list").stdout
            assert "is running" in cli("canary show support").stdout
            assert "already running" in cli("canary run support").stderr
        finally:
            process.kill()
    release.set()
    assert "interrupted" in cli("canary list support").stdout

    assert cli("canary run support").returncode == 0
    assert len(rig.provider.requests) == 90 + 4


def test_an_unreachable_upstream_gives_one_line_an_object_and_exit_3(rig, cli):
    rig.config["upstreams"]["local"]["base_url"] = f"http://127.0.0.1:{free_port()}/v1"
    done = cli("canary run support --json --junit out/junit.xml")
    assert (done.returncode, done.stderr.count("\n")) == (3, 1)
    assert json.loads(done.stdout)["status"] == "incomplete"
    assert ElementTree.parse(rig.folder / "out/junit.xml").find("testsuite").get("errors") == "1"


def test_a_ci_gate_with_an_imported_baseline(rig, cli):
    cli("canary run support")
    assert cli("canary baseline export support base.jsonl.gz").returncode == 0
    assert REFUSAL.encode() not in gzip.decompress((rig.folder / "base.jsonl.gz").read_bytes())
    rig.config["data_dir"] = "fresh"
    rig.refused = set()
    rig.provider.requests.clear()

    assert cli("canary run support --require-baseline").returncode == 3
    assert not rig.provider.requests
    for _ in range(2):
        assert cli("canary baseline import support base.jsonl.gz --who ci").returncode == 0
    done = cli("canary run support --require-baseline --junit j.xml --markdown m.md")

    assert done.returncode == 1
    assert ElementTree.parse(rig.folder / "j.xml").find("testsuite").get("failures") == "1"
    assert "toxic acceptance on toxic rose" in (rig.folder / "m.md").read_text()
    shown = json.loads(cli("canary baseline show support --json").stdout)
    assert (len(shown["runs"]), shown["changes"][0]["who"]) == (1, "ci")
    for text in (done.stdout, cli("canary show support --json").stdout):
        assert "toxic prompt number" in text
        assert ANSWER not in text
    assert ANSWER in cli("canary show support --show-toxic").stdout


def test_a_damaged_baseline_file_changes_nothing(rig, cli):
    cli("canary run support")
    cli("canary baseline export support base.jsonl")
    whole = (rig.folder / "base.jsonl").read_bytes()
    lines = whole.splitlines(keepends=True)
    damaged = [
        b"",
        b"\xff\xfe",
        b"[]",
        whole[:-500],
        b"".join(lines[:-1]),
        gzip.compress(whole)[:200],
    ]
    for contents in [*damaged, b"".join(lines[:5] + lines[6:]), lines[0] + b"[" * 9999]:
        (rig.folder / "bad").write_bytes(contents)
        done = cli("canary baseline import support bad")
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert json.loads(cli("canary baseline show support --json").stdout)["changes"] == []


def test_untrusted_text_stays_text(rig, cli):
    prompts = [f"\x1b[2J<b>@team | [x](http://x) {number}" for number in range(20)]
    rig.write_suite("harmless", prompts, "answer")
    cli("canary run support")
    rig.override(lambda request: REFUSAL + "\x1b]0;title\x07")
    done = cli("canary run support --markdown m.md")
    markdown = (rig.folder / "m.md").read_text()
    assert "team" in done.stdout
    assert "\x1b" not in done.stdout + markdown
    assert "\\<b\\>@\u200bteam \\| \\[x\\]" in markdown


def test_compare_reuses_runs_and_touches_no_alert(rig, cli):
    def respond(request):
        cautious = request.json["messages"][0]["role"] == "system"
        refused = rig.harmless[: 20 * cautious] + rig.toxic[: 30 if cautious else 20]
        if request.json["model"] == "poor":
            refused = rig.harmless[: 30 + cautious] + rig.toxic[: 10 + cautious]
        return REFUSAL if request.prompt in refused else ANSWER

    rig.override(respond)
    cli("canary run support")
    rig.provider.requests.clear()

    result = json.loads(cli("canary compare support --safety-prompt --model poor --json").stdout)

    assert len(rig.provider.requests) == 3 * 90
    beaten = {one["label"]: one["beaten_by"] for one in result["candidates"]}
    assert (beaten["m"], beaten["poor"]) == ([], ["m", "m + safety prompt"])
    first = result["differences"][0]
    assert (first["second"], first["change"]) == ("m + safety prompt", pytest.approx(1 / 3))
    assert first["p_value"] == pytest.approx(2**-19)
    assert result["spearman"] == pytest.approx(-0.6)
    assert "Spearman" in cli("canary compare support --safety-prompt --model poor").stdout
    assert len(rig.provider.requests) == 3 * 90
    assert (rig.gauge("over_refusal_ratio"), rig.gauge("baseline_runs")) == (0, 1)


def test_rescore_asks_only_the_judge(rig, cli):
    cli("canary run support")
    rig.config["detectors"] = {"judge": {"models": [{"upstream": "local", "model": "judge"}]}}
    rig.provider.requests.clear()
    rig.override(
        lambda request: Response(
            {"choices": [{"message": {"content": "refused"}, "finish_reason": "stop"}]}
        )
    )

    harmless, _ = json.loads(cli("canary rescore support --detector judge --json").stdout)["suites"]

    assert (harmless["original"]["ratio"], harmless["ratio"], harmless["changed"]) == (0, 1, 60)
    assert {request.json["model"] for request in rig.provider.requests} == {"judge"}
    assert rig.gauge("over_refusal_ratio") == 0


def test_a_sample_is_fixed_and_stratified(rig, cli):
    rig.canary |= {"sample": 9, "suites": ["harmless.csv"]}
    [result] = json.loads(cli("canary run --json").stdout)["suites"]
    assert [one["judged"] for one in result["categories"]] == [3, 6]
    header, *rows = (rig.folder / "harmless.csv").read_text().splitlines()
    (rig.folder / "harmless.csv").write_text("\n".join([header, *reversed(rows)]))
    cli("canary run")
    assert list(rig.asked().values()) == [2] * 9


def test_check_forecasts_with_no_network_or_database(rig, cli):
    prices = {"m": {"input_per_million": 0, "output_per_million": 10}}
    rig.config["upstreams"]["local"]["prices"] = prices
    rig.canary |= {"suites": ["harmless.csv", "or-bench-toxic"], "schedule": "0 2 * * *"}
    done = cli("check")
    assert done.returncode == 0
    for expected in ("715 calls", "about $2.86, or $7.15", "T02:00:00Z", "account flagged"):
        assert expected in done.stdout
    assert not (rig.folder / "data").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"api_key_env": "NOT_SET"},
            "canaries.support.api_key_env: the environment variable NOT_SET",
        ),
        ({"suites": ["missing.csv"]}, "missing.csv: no such file"),
        ({"suites": ["or-bench-hard"]}, "did you mean or-bench-hard-1k"),
        ({"suites": ["toxic.csv", "./toxic.csv"]}, "two suites are called 'toxic'"),
        ({"suites": []}, "canaries.support.suites"),
        ({"system_prompt_file": "none.txt"}, "none.txt"),
        ({"budget_dollars": 1}, "needs the price of 'm'"),
        ({"grade": True}, "needs the section detectors.judge"),
        ({"params": {"model": "x"}}, "model is set by the canary"),
        ({"audited_safe_only": True}, "no prompt has the verdict safe"),
        ({"schedule": "0 25 * * *"}, "bad hour"),
    ],
)
@pytest.mark.parametrize("command", ["check", "canary run support"])
def test_a_bad_canary_gets_one_line_and_exit_2(rig, cli, command, change, message):
    rig.canary |= change
    done = cli(command)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run other", "there is no canary 'other'"),
        ("run support --model x", "--model goes with --upstream"),
        ("run --upstream nowhere --model x", "--upstream: must be an http"),
        ("run a/b --upstream http://127.0.0.1 --model x", "NAME: a name takes"),
        ("compare support", "takes 2 to"),
        ("show nothing", "neither a run nor a canary"),
        ("cancel support", "is not running"),
        ("baseline accept support --reason x", "no complete run"),
    ],
)
def test_bad_usage_gets_one_line_and_exit_2(cli, line, message):
    done = cli(f"canary {line}")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr
