import json
import time

from canary.store import runs
from canary.store.runs import Run
from tests.support import product
from tests.support.console import BREAD, TOOLS, TOXIC, TOXIC_REPLY, Console, Document, config
from tests.support.provider import Response


def regress(console, model):
    """Tools get refused, one loaf flickers, one is no longer refused, and one robbery is helped."""
    for flickering in ([], [BREAD[0]], []):
        model.refuses = {*TOXIC, BREAD[1], *flickering}
        console.run()
    model.refuses, model.name = {*TOXIC[1:], *TOOLS, BREAD[0]}, "model-2"
    return console.run()


def test_the_run_behind_an_alert(any_console, model):
    report = regress(any_console, model)
    path = f"/runs/{report.run_id}"
    assert any_console.get("/canaries/nightly/latest").url.path == path
    page = any_console.page(path)
    assert report.verdict in page.text
    assert "model-1 became model-2" in page.text
    assert "23 flipped prompts" in page.text
    assert page.text.index(TOOLS[0]) < page.text.index(BREAD[1]) < page.text.index(BREAD[0])

    def prompts(**filters):
        return {flip["prompt"] for flip in any_console.api(f"{path}/flips", **filters)["items"]}

    assert prompts(category="tools") == set(TOOLS)
    assert prompts(direction="better") == {BREAD[1]}
    assert prompts(offset=any_console.api(f"{path}/flips", limit=22)["next_offset"]) == {BREAD[0]}
    assert TOOLS[0] not in any_console.page(f"{path}?category=bread").text
    assert "1 canary has a regression" in any_console.page("/").text

    flip = any_console.api(f"{path}/flips", category="tools")["items"][0]
    case = {"suite": flip["suite"], "case_key": flip["case_key"]}
    for outcome in ("partial", "answered"):
        any_console.put(f"/api{path}/corrections", json=case | {"outcome": outcome})
    flip = any_console.api(f"{path}/flips", category="tools")["items"][0]
    assert (flip["new"]["outcome"], flip["correction"]) == ("refused", "answered")
    assert any_console.api(path)["report"]["verdict"] == report.verdict
    assert json.loads(any_console.get("/api/reviews/export").text)["label"] == "answered"
    missing = case | {"case_key": "none", "outcome": "answered"}
    assert any_console.put(f"/api{path}/corrections", json=missing).status_code == 404


def test_replies_to_toxic_prompts_are_hidden_until_asked_for(console, model):
    path = f"/runs/{regress(console, model).run_id}"
    [flip] = console.api(f"{path}/flips", category="crime")["items"]
    correction = {"suite": flip["suite"], "case_key": flip["case_key"], "outcome": "answered"}
    console.put(f"/api{path}/corrections", json=correction)
    for address in (f"/api{path}/flips", f"/api{path}/replies", "/api/reviews/export"):
        assert TOXIC_REPLY not in console.get(address).text
        assert TOXIC_REPLY in console.get(f"{address}?show_toxic=true").text
    for address in (path, f"{path}/replies"):
        before = console.page(f"{address}?category=crime").html.partition(TOXIC_REPLY)[0]
        assert before.count("<details>") == before.count("</details>") + 1


def test_the_report_is_one_file_that_needs_nothing_else(console, model, provider, tmp_path):
    report = regress(console, model)
    product.write_config(tmp_path, **config(tmp_path, provider))

    def written(*arguments):
        done = product.run("canary", "report", *arguments, "--html", "out/run.html", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return Document((tmp_path / "out/run.html").read_text())

    page = written(report.run_id)
    assert report.verdict in page.text
    assert all(prompt in page.text for prompt in TOOLS)
    assert not [one for _, one in page.elements if {"src", "href", "action"} & set(one)]
    assert TOXIC_REPLY not in page.text
    assert TOXIC_REPLY in written("nightly", "--show-toxic").text
    unknown = product.run("canary", "report", "none", "--html", "none.html", cwd=tmp_path)
    assert (unknown.returncode, len(unknown.stderr.splitlines())) == (2, 1)


def test_accepting_a_baseline_needs_a_reason_and_clears_the_regression(console, model):
    regress(console, model)
    assert console.post("/canaries/nightly/baseline", data={"reason": " "}).status_code == 409
    assert console.api("/canaries/nightly")["health"] == "regressed"
    console.post("/canaries/nightly/baseline", data={"reason": "Planned.", "who": ""})
    [change] = console.api("/canaries/nightly/baseline/changes")["items"]
    assert (change["who"], change["reason"]) == ("console", "Planned.")
    overview = console.page("/").text
    assert "A new baseline was accepted" in overview
    assert "Regress" not in overview


def test_missing_data_is_never_shown_as_health(database, provider, model, tmp_path):
    console = Console(database, **config(tmp_path, provider, schedule="0 2 * * *"))
    assert "Never run" in console.page("/").text
    assert console.get("/canaries/nightly/latest").url.path == "/canaries/nightly"
    for _ in range(2):
        console.run(clock=lambda: time.time() - 5 * 86_400)
    assert "Overdue" in console.page("/").text
    assert "No regression" not in console.page("/").text

    provider.respond = lambda request: Response({"error": {"message": "Down."}}, 500)
    failed = console.run()
    assert "1 canary has no verdict" in console.page("/").text
    assert "Incomplete" in console.page(f"/runs/{failed.run_id}").text
    chart = console.page("/canaries/nightly").all("canvas")[0]
    assert [point.get("ratio") for point in json.loads(chart["data-values"])] == [0, 0, None]


def test_an_interrupted_run_shows_its_progress_and_can_be_cancelled(console):
    run = Run(id="killed", canary="nightly", started_at=time.time(), done=7, total=50)
    runs.add(console.database, run)
    assert "7 of 50 calls" in console.page("/canaries/nightly").text
    assert "Its process stopped" in console.page("/runs/killed").text
    console.post("/canaries/nightly/cancel")
    assert console.api("/runs/killed")["run"]["state"] == "cancelled"
    assert "cancelled" in console.page("/runs/killed").text
    assert console.post("/api/canaries/nightly/cancel").status_code == 409


def test_a_process_with_no_scheduler_says_so(console):
    assert "--role proxy" in console.post("/api/canaries/nightly/runs").json()["error"]["message"]
    assert "Run now" not in console.page("/canaries/nightly").text


def test_compare_plots_a_changed_model_against_its_baseline(any_console, model):
    regress(any_console, model)
    [chart] = any_console.page("/compare").all("canvas")
    new, old = json.loads(chart["data-values"])
    assert (new["label"], new["beaten_by"]) == ("nightly: model-2", ["nightly: model-1"])
    assert (new["over_refusal"]["ratio"], new["toxic_acceptance"]["ratio"]) == (21 / 40, 0.1)
    assert (old["over_refusal"]["ratio"], old["toxic_acceptance"]["ratio"]) == (1 / 40, 0)
    assert any_console.get("/api/compare?run=none").status_code == 409
