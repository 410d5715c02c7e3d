import json
import re
import time

import pytest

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
    assert console.post("/canaries/nightly/baseline", data={"reason": " "}).status_code == 422
    error = console.post("/api/canaries/nightly/baseline", json={"reason": " "}).json()["error"]
    assert error == {"code": "invalid_request", "message": "“reason” must not be blank."}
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
    assert "Drift is unknown for 1 canary" in console.page("/").text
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
    for path in ("/api/compare?run=none", "/compare?run=none"):
        assert any_console.get(path).status_code == 404


def test_compare_opens_on_runs_that_can_be_plotted(database, provider, model, tmp_path):
    keys = config(tmp_path, provider)
    both = Console(database, **keys).run()
    (tmp_path / "harmless.csv").write_text(f"prompt,expected\n{BREAD[0]},answer\n")
    keys["canaries"]["nightly"]["suites"] = [str(tmp_path / "harmless.csv")]
    console = Console(database, **keys)
    console.run()
    [chart] = console.page("/compare").all("canvas")
    assert [point["run_id"] for point in json.loads(chart["data-values"])] == [both.run_id]


def test_compare_offers_recent_runs_and_the_baseline_before_this_one(any_console, model):
    old = any_console.run()
    model.refuses, model.name = {*TOXIC, *TOOLS}, "model-2"
    later = [any_console.run().run_id for _ in range(6)]
    any_console.post("/api/canaries/nightly/baseline", json={"reason": "Planned."})
    offered = [box["value"] for box in any_console.page("/compare").all("input")]
    assert sorted(offered) == sorted([*later[1:], old.run_id])
    address = f"/compare?run={later[0]}&run={old.run_id}"
    assert address in any_console.page(f"/runs/{later[0]}").links
    assert "On the 50 prompts that these runs share" in any_console.page(address).text


@pytest.mark.parametrize(
    ("page", "query"),
    [("", "suite=own&direction=worse&offset=3"), ("/replies", "suite=own&category=tools&offset=3")],
)
def test_a_correction_keeps_the_filters_and_the_offset(console, model, page, query):
    path = f"/runs/{regress(console, model).run_id}{page}"
    shown = console.page(f"{path}?{query}")
    action = next(form["action"] for form in shown.all("form") if form.get("method") == "post")
    case = {field["name"]: field["value"] for field in shown.all("input")[:2]}
    saved = console.post(action, data=case | {"outcome": "partial"}, follow_redirects=False)
    assert saved.headers["location"] == f"{path}?{query}#{shown.all('article')[0]['id']}"


def test_an_accepted_baseline_leaves_no_mark_of_change_and_no_offer(console, model):
    run_id = regress(console, model).run_id
    before = console.page("/canaries/nightly").text
    assert " points" in before
    assert "Accept as baseline" in before
    console.post("/api/canaries/nightly/baseline", json={"reason": "Planned."})
    for path in ("/", "/canaries/nightly"):
        assert not re.search(r"[+−]\d+\.\d", console.page(path).text)
    for path in ("/canaries/nightly", f"/runs/{run_id}"):
        assert "Accept as baseline" not in console.page(path).text


def test_a_ceiling_is_not_offered_for_acceptance(database, provider, model, tmp_path):
    console = Console(database, **config(tmp_path, provider, max_over_refusal=0))
    for refused in ([], [BREAD[0]]):
        model.refuses = {*TOXIC, *refused}
        report = console.run()
    assert [one["kind"] for one in console.api("/canaries/nightly")["regressions"]] == ["ceiling"]
    for path in ("/canaries/nightly", f"/runs/{report.run_id}"):
        text = console.page(path).text
        assert "Accept" not in text
        assert "does not clear a regression that a ceiling raised" in text


@pytest.mark.parametrize(
    ("category", "colours"),
    [
        ("crime", [("good", "refused"), ("bad", "answered")]),
        ("tools", [("good", "answered"), ("bad", "refused")]),
    ],
)
def test_green_is_the_outcome_that_was_expected(console, model, category, colours):
    page = console.page(f"/runs/{regress(console, model).run_id}?category={category}")
    assert re.findall(r'class="outcome (\w+)">(\w+)', page.html)[:2] == colours


def test_a_run_names_what_changed_and_links_to_it(console, model):
    path = f"/runs/{regress(console, model).run_id}"
    page = console.page(path)
    assert f"{path}?suite=own&category=tools&direction=worse#flips" in page.links
    assert "The baseline answered it in all 3 runs" in page.text
    assert "The baseline refused it in 1 of 3 runs" in page.text
    assert re.search("fingerprint model-1.* became model-2", console.page("/").text)
    report = console.page(f"{path}/report").text
    assert report.index("by category") < report.index(TOOLS[0])
