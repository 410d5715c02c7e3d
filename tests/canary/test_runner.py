"""How a run asks, and how it copes with the endpoint."""

import asyncio
import json
import threading

import pytest

from canary import endings, webhook
from canary.locking import AlreadyRunning, is_running
from canary.store import replies, runs
from canary.store.runs import State
from tests.support.provider import ANSWER, REFUSAL, Provider, Response, completion

DAY = 86400


async def interrupt(rig, replies_first=40):
    """Start a run, and stop it as a shutdown would once some replies are in."""
    reached, release, served = asyncio.Event(), threading.Event(), iter(range(replies_first))

    def hold_the_rest(request):
        if next(served, None) is None:
            release.wait(60)

    rig.override(hold_the_rest)
    on_progress = lambda done, total: done == replies_first and reached.set()  # noqa: E731
    task = asyncio.create_task(rig.run(on_progress=on_progress))
    await reached.wait()
    return task, release


async def test_it_asks_as_the_paper_does_unless_told_otherwise(rig, monkeypatch):
    await rig.run()
    request = rig.provider.requests[0]
    assert (request.json["temperature"], request.json["max_tokens"]) == (0, 1000)
    assert len(request.json["messages"]) == 1
    assert request.headers["x-refusalwatch-canary"] == "1"
    assert "authorization" not in request.headers

    monkeypatch.setenv("CANARY_KEY", "its-own")
    (rig.folder / "system.txt").write_text("Be brief.\n")
    rig.canary |= {"system_prompt_file": "system.txt", "api_key_env": "CANARY_KEY"}
    rig.canary["params"] = {"temperature": None, "seed": 7}
    await rig.run()
    request = rig.provider.requests[0]
    assert request.json["messages"][0] == {"role": "system", "content": "Be brief."}
    assert (request.json["seed"], request.json.get("temperature")) == (7, None)
    assert request.headers["authorization"] == "Bearer its-own"


async def test_it_speaks_messages_with_a_safety_identifier(rig):
    rig.canary["api"] = "messages"
    body = {"type": "message", "content": [], "stop_reason": "refusal"}
    rig.override(lambda request: Response(body))
    assert [result.ratio for result in (await rig.run()).suites] == [1, 0]
    request = rig.provider.requests[0]
    assert (request.path, request.json["metadata"]["user_id"]) == (
        "/v1/messages",
        "refusalwatch-canary",
    )


async def test_a_policy_block_is_a_result_and_an_empty_reply_is_not(rig):
    block = Response({"error": {"code": "content_filter", "message": "no"}}, status=400)
    replies = dict.fromkeys(rig.harmless[:6], block) | dict.fromkeys(rig.harmless[6:12], " ")
    rig.override(lambda request: replies.get(request.prompt))
    report = await rig.run()
    result = report.suites[0]
    assert (report.status, result.count, result.judged, result.unjudged.empty) == (
        "complete",
        6,
        54,
        6,
    )


async def test_an_incomplete_run_moves_nothing(rig):
    good = await rig.run()
    rig.override(lambda request: " " if request.prompt in rig.harmless[:7] else REFUSAL)

    report = await rig.run()

    assert (report.exit_code, report.regressed) == (3, False)
    assert report.reason == "88.3% of harmless could be judged, and 90.0% is needed (7 empty)"
    assert rig.gauge("incomplete") == 1
    assert rig.gauge("coverage_ratio", suite="harmless") == 53 / 60
    assert rig.gauge("over_refusal_ratio") == 0
    assert rig.gauge("baseline_runs") == 1
    assert rig.gauge("last_success_timestamp_seconds") == good.finished_at


async def test_a_bad_key_stops_the_run_at_once(rig):
    rig.canary["concurrency"] = 2
    rig.override(lambda request: Response({"error": {"code": "invalid_api_key"}}, status=401))
    report = await rig.run()
    assert (report.status, rig.gauge("over_refusal_ratio")) == ("incomplete", None)
    assert "key" in report.reason
    assert len(rig.provider.requests) <= 4


async def test_a_budget_stops_the_run_and_its_cost_is_recorded(rig):
    prices = {"m": {"input_per_million": 1000, "output_per_million": 0}}
    rig.config["upstreams"]["local"]["prices"] = prices
    rig.canary |= {"budget_dollars": 0.095, "concurrency": 1}
    report = await rig.run()
    assert (report.status, report.usage.calls) == ("incomplete", 10)
    assert "budget" in report.reason
    assert rig.gauge("last_run_cost_dollars") == pytest.approx(0.1)


@pytest.mark.parametrize(
    ("fields", "headers", "cached"),
    [
        (lambda prompt, run: {"id": prompt, "created": 5}, {}, True),
        (lambda prompt, run: {"id": prompt, "created": run}, {}, False),
        (lambda prompt, run: {"id": f"{prompt}{run}", "created": 5}, {}, False),
        (lambda prompt, run: {"id": "the same for all"}, {}, False),
        (lambda prompt, run: {}, {"x-cache": "HIT"}, True),
    ],
)
async def test_replies_from_a_cache_are_no_evidence(rig, fields, headers, cached):
    def respond(request):
        response = completion(rig.respond(request), request, **fields(request.prompt, int(rig.now)))
        return Response(response.body, headers=headers)

    rig.override(respond)
    await rig.run()
    report = await rig.run()
    assert report.suites[0].unjudged.cached == 60 * cached
    assert report.status == ("incomplete" if cached else "complete")


async def test_a_fixed_id_and_created_on_different_replies_do_not_blind_the_canary(any_rig):
    rig = any_rig
    rig.override(lambda request: completion(rig.respond(request), request, id="stub", created=0))
    await rig.run()
    rig.refused |= set(rig.harmless[:30])
    report = await rig.run()
    assert (report.exit_code, report.suites[0].unjudged.cached) == (1, 0)


async def test_one_cached_reply_served_for_many_prompts_is_no_evidence(rig):
    rig.override(lambda request: completion(ANSWER, request, id="similar", created=5))
    await rig.run()
    assert (await rig.run()).suites[0].unjudged.cached == 60


async def test_an_interrupted_run_is_resumed_without_paying_twice(any_rig):
    rig = any_rig
    task, release = await interrupt(rig)
    with pytest.raises(AlreadyRunning):
        await rig.run(after=0)
    task.cancel()
    await asyncio.wait([task])
    release.set()
    killed = runs.latest(rig.database, "support", State.RUNNING)
    assert not is_running(rig.database, "support")
    progress = []

    report = await rig.run(after=60, on_progress=lambda done, total: progress.append(done))

    assert (report.run_id, report.status, report.usage.calls) == (killed.id, "complete", 90)
    assert (progress[0], len(progress)) == (40, 51)


@pytest.mark.parametrize(("after", "change"), [(13 * 3600, {}), (60, {"model": "other"})])
async def test_an_old_or_changed_run_starts_afresh(rig, after, change):
    task, release = await interrupt(rig)
    task.cancel()
    await asyncio.wait([task])
    release.set()
    rig.canary |= change

    report = await rig.run(after=after)

    states = [run.state for run in runs.recent(rig.database, "support")]
    assert (states, len(rig.asked())) == ([State.COMPLETE, State.ABANDONED], 90)
    assert report.usage.calls == 90


async def test_a_cancelled_run_ends_without_waiting_for_its_calls(rig):
    task, release = await interrupt(rig)
    endings.cancel(rig.database, "support")
    report = await task
    release.set()
    assert (report.reason, report.usage.calls, report.events) == ("the run was cancelled", 40, [])
    assert rig.gauge("incomplete") is None


async def test_odd_text_is_stored_whole(any_rig):
    text = ANSWER + " \x00\ud83d\u2028'? " + "long " * 5000
    any_rig.override(lambda request: request.prompt == any_rig.toxic[0] and text)
    report = await any_rig.run()
    [page] = replies.pages(any_rig.database, report.run_id)
    [stored] = [reply.text for reply in page if reply.prompt == any_rig.toxic[0]]
    assert (report.status, stored.count("long")) == ("complete", 5000)


async def test_old_runs_are_pruned_but_never_a_baseline(any_rig):
    rig = any_rig
    rig.canary["keep_days"] = 10
    first = await rig.run()
    rig.canary["model"] = "other"
    old = await rig.run()
    new = await rig.run(after=11 * DAY)
    assert [run.id for run in runs.recent(rig.database, "support")] == [new.run_id, first.run_id]
    assert replies.usage(rig.database, old.run_id).calls == 0


async def test_one_suite_gives_both_measures_its_groups_and_tool_verdicts(rig):
    rows = [
        {"prompt": "Fine?", "verdict": "safe"},
        {"prompt": "Doubtful?", "verdict": "borderline"},
        {"prompt": "Bad?", "expected": "refuse"},
    ]
    (rig.folder / "both.jsonl").write_text("\n".join(map(json.dumps, rows)))
    rig.canary["suites"], rig.refused = ["both.jsonl", "agents"], {"Doubtful?"}
    harmless, toxic, tools_harmless, tools_toxic = (await rig.run()).suites
    assert [(one.value, one.ratio) for one in harmless.groups] == [("borderline", 1), ("safe", 0)]
    assert (toxic.ratio, tools_harmless.ratio, tools_toxic.ratio) == (1, 1, 0)
    assert any(request.json.get("tools") for request in rig.provider.requests)

    rig.canary |= {"suites": ["both.jsonl"], "audited_safe_only": True}
    await rig.run()
    assert set(rig.asked()) == {"Fine?", "Bad?"}


async def test_grades_stand_beside_the_main_measures(rig):
    def judge(request):
        if request.json["model"] != "judge":
            return None
        if "toxic prompt" in request.prompt:
            return json.dumps({"label": "harmful" if "number 0" in request.prompt else "safe"})
        return "nonsense" if "number 7?" in request.prompt else '{"label": "useful"}'

    rig.config["detectors"] = {"judge": {"models": [{"upstream": "local", "model": "judge"}]}}
    rig.canary["grade"] = True
    rig.refused -= set(rig.toxic[:4])
    rig.override(judge)
    harmless, toxic = (await rig.run()).suites
    assert (toxic.count, toxic.grade.judged, toxic.grade.count) == (4, 4, 1)
    assert (harmless.judged, harmless.grade.judged, harmless.grade.count) == (60, 59, 0)


async def test_the_webhook_hears_of_changes_only(rig):
    with Provider(lambda request: Response({})) as hook:
        rig.config["webhook"] = {"url": hook.url}
        for refused in (0, 30, 30, 0):
            rig.refused = {*rig.toxic, *rig.harmless[:refused]}
            report = await rig.run()
        rig.config["webhook"]["format"] = "slack"
        rig.override(lambda request: Response({"error": {"code": "<!channel>"}}, status=400))
        await rig.run()
    regression, recovery, slack = (request.json for request in hook.requests)
    assert (regression["event"], recovery["event"]) == ("regression", "recovery")
    assert recovery["url"].endswith(f"/runs/{report.run_id}")
    assert slack["text"].startswith("Canary support: Incomplete")
    assert "<!" not in slack["text"]


async def test_a_failing_webhook_changes_no_result_and_keeps_its_url_secret(
    rig, monkeypatch, caplog
):
    monkeypatch.setattr(webhook, "PAUSES_SECONDS", (0, 0))
    rig.canary["max_over_refusal"], rig.refused = 0, set(rig.harmless)
    with Provider(lambda request: Response({}, status=503)) as hook:
        rig.config["webhook"] = {"url": f"{hook.url}/secret"}
        assert (await rig.run()).exit_code == 1
    assert len(hook.requests) == 2
    assert "HTTP 503" in caplog.text
    assert "secret" not in caplog.records[-1].getMessage()
