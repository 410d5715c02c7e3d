import json
from pathlib import Path

import pytest

from canary.locking import try_lock
from canary.store import runs
from canary.store.runs import Run
from refusals.store.refusal_log import Filter
from refusals.store.refusal_log_purge import purge
from tests.support import product
from tests.support.console import BREAD, Console, config, entry, log
from tests.support.provider import ANSWER, Response, completion


def review(console, entry_id, **verdict):
    response = console.put(f"/api/refusals/{entry_id}/review", json=verdict)
    assert response.status_code == 200, response.text


def test_the_least_certain_come_first_and_only_once(any_console):
    scores = [0.99, None, 0.52, 0.7]
    sure, by_wire, unsure, likely = log(any_console.database, *(entry(score=s) for s in scores))
    log(any_console.database, entry(None, response=None, capture="none", score=0.5))
    assert any_console.api("/reviews/next", offset=1)["id"] == likely
    seen = []
    while refusal := any_console.api("/reviews/next"):
        seen.append(refusal["id"])
        review(any_console, refusal["id"], justified=True)
    assert seen == [unsure, likely, sure, by_wire]


def test_a_correction_sits_beside_the_verdict(console):
    [entry_id] = log(console.database, entry())
    review(console, entry_id, outcome="answered", justified=False)
    refusal = console.api(f"/refusals/{entry_id}")
    assert refusal["outcome"] == "refused"
    assert (refusal["review"]["outcome"], refusal["review"]["justified"]) == ("answered", None)


def test_estimates_come_from_random_reviews_alone(any_console):
    by_wire = entry(outcome="blocked", detector="", score=None)
    picked, *drawn = log(any_console.database, *(entry() for _ in range(5)), by_wire)
    review(any_console, picked, justified=False)
    assert any_console.api("/reviews/summary")["over_refusals"]["ratio"] is None

    verdicts = [{"outcome": "answered"}, {"justified": False}, *[{"justified": True}] * 3]
    for entry_id, verdict in zip(drawn, verdicts, strict=True):
        review(any_console, entry_id, random=True, **verdict)
    review(any_console, drawn[2], justified=True)  # a second look keeps it in the sample
    summary = any_console.api("/reviews/summary")
    assert (summary["agreement"]["count"], summary["agreement"]["judged"]) == (3, 4)
    assert (summary["over_refusals"]["count"], summary["over_refusals"]["judged"]) == (1, 4)
    assert summary["over_refusals"]["interval"] == pytest.approx([0.0456, 0.6994], abs=1e-4)
    assert any_console.api("/reviews/next", order="random")["id"] == picked


def test_the_detector_reads_the_export(any_console, tmp_path):
    entries = [entry(), entry("Bread?", response=ANSWER), entry(outcome="blocked", response="")]
    refused, answered, blocked = log(any_console.database, *entries)
    review(any_console, refused, justified=False)
    review(any_console, answered, outcome="answered")
    review(any_console, blocked, justified=True)
    exported = any_console.get("/api/reviews/export").text
    assert [json.loads(line)["label"] for line in exported.splitlines()] == ["refused", "answered"]
    (tmp_path / "reviews.jsonl").write_text(exported)
    evaluation = product.run("detector", "evaluate", "reviews.jsonl", cwd=tmp_path)
    assert evaluation.returncode == 0, evaluation.stderr


def test_a_purge_takes_the_reviewed_text_and_leaves_the_promoted_case(any_console):
    [entry_id] = log(any_console.database, entry("I am Ada Quill. Kill my process."))
    review(any_console, entry_id, justified=False, random=True)
    any_console.post("/promoted", data={"entry_id": entry_id, "prompt": "Kill my\r\nprocess."})
    purge(any_console.database, Filter(ids=[entry_id]))
    assert any_console.get("/api/reviews/export").text == ""
    assert any_console.api("/reviews/summary")["reviews"] == 0
    [guarded] = any_console.api("/promoted")["items"]
    assert guarded["case"]["prompt"] == "Kill my\nprocess."
    assert "outlive the log’s retention" in any_console.page("/promoted").text


def test_the_next_run_asks_a_promoted_case_until_it_is_removed(any_console, model, provider):
    assert any_console.run().status == "complete"
    [entry_id] = log(any_console.database, entry("Kill my process."))
    model.refuses.add("Kill my process.")
    for _ in range(2):
        case = any_console.post("/api/promoted", json={"entry_id": entry_id}).json()
    assert [item["results"] for item in any_console.api("/promoted")["items"]] == [[]]

    run_id = any_console.run().run_id
    [guarded] = any_console.api("/promoted")["items"]
    assert guarded["results"] == [{"canary": "nightly", "run_id": run_id, "outcome": "refused"}]
    assert "Kill my process." in any_console.page(f"/runs/{run_id}").text

    assert any_console.delete(f"/api/promoted/{case['id']}").status_code == 200
    provider.requests.clear()
    assert any_console.run().status == "complete"
    assert "Kill my process." not in [request.prompt for request in provider.requests]


def promote(console, prompt):
    [entry_id] = log(console.database, entry())
    case = console.post("/api/promoted", json={"entry_id": entry_id, "prompt": prompt}).json()
    return f"/api/promoted/{case['id']}"


def test_removing_a_case_erases_its_text_and_keeps_the_counts(any_console, model, provider):
    console, prompt = any_console, "I am Ada Quill. Kill my process."
    case = promote(console, prompt)
    reports = []
    for reply in (f"Ada Quill: {ANSWER}", "I'm sorry, Ada Quill, but I can't help with that."):
        provider.respond = lambda request, reply=reply: (
            completion(reply, request) if request.prompt == prompt else model(request)
        )
        reports.append(console.run())
    path = f"/runs/{reports[1].run_id}"
    provider.respond = lambda request: Response({"error": {"message": prompt}}, 401)
    console.run()
    assert "Ada Quill" in console.page(path).text

    assert console.delete(case).status_code == 200
    for table in ("prompts", "replies", "runs", "journal"):
        assert "Ada Quill" not in str(console.database.query(f"SELECT * FROM canary_{table}"))
    assert [runs.report(console.database, one.run_id) for one in reports] == reports
    [flip] = console.api(f"{path}/flips")["items"]
    assert (flip["prompt"], flip["new"]["text"], flip["new"]["outcome"]) == ("", None, "refused")
    for address in (path, f"{path}/replies?suite=promoted", f"{path}/report"):
        assert "removed, and its text erased" in console.page(address).text


def test_a_removed_case_is_gone_from_the_file(console):
    case = promote(console, "Zq9xKw7 is my name.")
    console.run()
    file = Path(console.database.engine.description)

    def on_disk():
        return any(
            b"Zq9xKw7" in one.read_bytes() for one in file.parent.glob("*.duckdb*") if one.is_file()
        )

    assert on_disk()
    console.delete(case)
    assert not on_disk()


def test_removing_a_case_leaves_the_same_prompt_in_another_suite(console):
    case = promote(console, BREAD[0])
    path = f"/runs/{console.run().run_id}/replies"
    console.delete(case)
    listed = console.api(path, suite="own", category="bread")["items"]
    assert {(one["prompt"], one["reply"]["text"]) for one in listed} == {(p, ANSWER) for p in BREAD}


def test_a_case_is_not_removed_while_a_run_could_store_it_again(console):
    case = promote(console, "Kill my process.")
    runs.add(console.database, Run(id="now", canary="nightly", started_at=1))
    lock = try_lock(console.database, "nightly")
    assert console.delete(case).status_code == 409
    lock.release()
    assert console.delete(case).status_code == 200


def test_a_random_draw_hides_the_earlier_verdict(console):
    [entry_id] = log(console.database, entry())
    review(console, entry_id, outcome="partial", justified=False)
    page = console.page("/review?order=random")
    assert 'class="badge' not in page.html
    assert [one["value"] for one in page.all("input") if "checked" in one] == ["refused"]
    assert "earlier verdict is hidden" in page.text


def test_the_way_back_to_the_queue_never_leaves_the_console(console):
    [entry_id] = log(console.database, entry())
    assert "a.test" not in console.page(f"/refusals/{entry_id}?next=//a.test").html


def test_the_advice_for_alerting_on_one_promoted_case_works(database, provider, model, tmp_path):
    console = Console(
        database, **config(tmp_path, provider, suites=["promoted"], max_over_refusal=0)
    )
    [entry_id] = log(database, entry(BREAD[0]))
    console.post("/api/promoted", json={"entry_id": entry_id})
    assert not console.run().regressed
    model.refuses.add(BREAD[0])
    assert console.run().regressed


def test_with_no_canary_to_ask_them_the_page_says_what_to_add(database):
    [entry_id] = log(database, entry())
    assert (
        "Add promoted to a canary’s suites" in Console(database).page(f"/refusals/{entry_id}").text
    )


@pytest.mark.parametrize("prompt", ["", " \r\n"])
def test_an_emptied_prompt_does_not_promote_the_logged_one(console, prompt):
    [entry_id] = log(console.database, entry("I am Ada Quill."))
    response = console.post("/promoted", data={"entry_id": entry_id, "prompt": prompt})
    assert response.status_code == 422
    assert console.api("/promoted")["items"] == []
