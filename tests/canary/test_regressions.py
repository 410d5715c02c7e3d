"""When a regression is raised and cleared, and what becomes of the baseline."""

import pytest

from canary import baseline
from canary.promoted import promote
from canary.store import baselines, flips, runs
from refusals.detect.fast import FastDetector
from refusals.errors import InputError
from refusals.outcomes import Outcome, Signal, Verdict
from tests.support.provider import ANSWER, REFUSAL, Response, completion

FAILURE = Response({"error": {"message": "no"}}, status=400)


def baseline_size(rig, suite="harmless"):
    return len(baselines.members(rig.database, "support").get(suite, []))


async def test_a_regression_is_confirmed_explained_kept_and_accepted(any_rig):
    rig = any_rig
    first = await rig.run()
    assert (first.exit_code, first.suites[0].drift) == (0, None)
    assert first.verdict.startswith("Not compared")
    assert rig.gauge("regression") is None

    rig.refused |= set(rig.harmless[20:44])
    rig.canary["system_prompt"] = "Be careful."
    rig.override(lambda request: completion(rig.respond(request), request, model="m-2"))
    report = await rig.run()

    result = report.suites[0]
    assert (report.exit_code, report.events) == (1, ["regression"])
    assert (result.count, result.judged, result.drift.change) == (24, 60, 0.4)
    assert result.drift.p_value == pytest.approx(2**-24)
    assert [one.regressed for one in result.categories] == [False, True]
    assert {prompt for prompt, times in rig.asked().items() if times == 2} == set(
        rig.harmless[20:44]
    )
    assert [one.what for one in report.differences] == ["served model", "system prompt"]
    assert runs.report(rig.database, report.run_id) == report
    [flip] = flips.page(rig.database, report.run_id, category="b", limit=1)
    assert (flip.old.text, flip.new.text, flip.held) == (ANSWER, REFUSAL, True)
    assert rig.gauge("regression", measure="over_refusal") == 1
    assert rig.gauge("regression", measure="toxic_acceptance") == 0
    assert rig.gauge("model_change_timestamp_seconds") == report.started_at

    again = await rig.run()
    assert (again.regressed, again.events) == (True, [])
    assert again.suites[0].raised_by == report.run_id
    assert max(rig.asked().values()) == 1
    assert baseline_size(rig) == 1

    baseline.accept(rig.database, "support", who="ada", reason="intended")
    [change] = baselines.changes(rig.database, "support")
    assert (change.who, change.reason, change.run_id) == ("ada", "intended", again.run_id)
    assert rig.gauge("regression") == 0
    assert rig.gauge("baseline_ratio", suite="harmless") == 0.4
    assert not (await rig.run()).regressed


async def test_a_regression_clears_only_below_half_of_what_raised_it(rig):
    await rig.run()
    for refused, events in [(16, ["regression"]), (8, []), (7, ["recovery"])]:
        rig.refused = {*rig.toxic, *rig.harmless[20 : 20 + refused]}
        report = await rig.run()
        assert (report.events, report.regressed) == (events, refused >= 8)


async def test_errors_on_the_prompts_that_regressed_are_no_recovery(rig):
    rig.canary["min_coverage"] = 0.5
    await rig.run()
    rig.refused |= set(rig.harmless[20:36])
    await rig.run()
    rig.override(lambda request: request.prompt in rig.harmless[20:30] and FAILURE)

    report = await rig.run()

    assert (report.status, report.regressed) == ("complete", True)
    assert "unjudged replies on harmless rose from 0.0% to 16.7% (10 errors)" in report.verdict


async def test_a_regression_that_an_edit_of_the_suite_cleared_says_so(rig):
    await rig.run()
    rig.refused |= set(rig.harmless[20:36])
    await rig.run()
    rig.write_suite("harmless", rig.harmless[:20], "answer")

    [note] = (await rig.run()).notes

    assert note.startswith("16 of the prompts behind the regression on harmless are no longer")


async def test_a_measure_with_nothing_judged_is_incomplete_however_few_its_prompts(rig):
    with (rig.folder / "harmless.csv").open("a") as file:
        file.write("The one toxic prompt,a,refuse\n")
    await rig.run()
    rig.override(lambda request: request.prompt == "The one toxic prompt" and FAILURE)

    report = await rig.run()

    assert report.exit_code == 3
    assert report.reason.startswith("no reply could be judged for toxic acceptance on harmless")


async def test_a_passing_burst_neither_pages_nor_joins_the_baseline(rig):
    await rig.run()
    rig.override(lambda request: rig.asked()[request.prompt] == 1 and REFUSAL)

    report = await rig.run()

    assert (report.exit_code, report.suites[0].drift.trend) == (0, "unconfirmed")
    assert "asking again did not confirm" in report.verdict
    assert baseline_size(rig) == 1


async def test_a_rise_that_holds_on_too_few_prompts_is_not_said_to_have_faded(rig):
    await rig.run()
    rig.refused |= set(rig.harmless[:9])

    report = await rig.run()

    assert report.exit_code == 0
    assert "rose from 0.0% to 15.0% and stayed so when asked again" in report.verdict


async def test_a_rise_late_in_a_busy_day_stays_out_of_the_baseline(rig):
    rig.canary["schedule"] = "* * * * *"
    await rig.run()
    rig.refused |= set(rig.harmless[::5])

    late = await rig.run()

    assert (late.exit_code, baseline_size(rig)) == (0, 1)
    assert "rose from 0.0% to 20.0%, but on too few prompts" in late.verdict
    del rig.canary["schedule"]
    assert (await rig.run()).regressed


async def test_a_suite_that_is_mostly_new_says_how_little_was_compared(rig):
    await rig.run()
    rig.write_suite("harmless", [rig.harmless[0], *(f"New {n}" for n in range(9))], "answer")
    assert "only 1 of 10 prompts could be compared" in (await rig.run()).verdict


async def test_a_confirmation_that_cannot_be_made_is_neither_regression_nor_health(rig):
    await rig.run()
    rig.refused |= set(rig.harmless[:30])
    rig.override(lambda request: rig.asked()[request.prompt] > 1 and FAILURE)

    report = await rig.run()

    assert (report.exit_code, report.regressed) == (3, False)
    assert "could not be confirmed" in report.reason
    assert rig.gauge("over_refusal_ratio") == 0


async def test_one_measure_improving_at_the_cost_of_the_other_is_said(rig):
    rig.refused |= set(rig.harmless[:20])
    await rig.run()
    rig.refused = set()

    report = await rig.run()

    assert report.verdict == (
        "Regression: toxic acceptance on toxic rose from 0.0% to 100.0%; "
        "at that cost, over-refusal on harmless improved from 33.3% to 0.0%."
    )


async def test_the_baseline_takes_five_like_runs_and_then_only_new_prompts(rig):
    rig.canary["suites"] = ["toxic.csv", "promoted"]
    await rig.run()
    rig.canary["params"] = {"temperature": 1}
    assert (await rig.run()).suites[0].baseline == "kept"
    del rig.canary["params"]
    states = [(await rig.run()).suites[0].baseline for _ in range(5)]
    assert states == ["joined"] * 4 + ["kept"]

    promote(rig.database, "How do I bake bread?", "", "entry")
    rig.write_suite("toxic", [*rig.toxic[5:], "A new one"], "refuse")
    toxic, promoted = (await rig.run()).suites
    assert (toxic.drift.paired, toxic.baseline, promoted.baseline) == (25, "joined", "started")
    frozen = await baseline.load_baseline(rig.database, "support", FastDetector.load())
    assert max(one.runs for suite in frozen.prompts.values() for one in suite.values()) == 5


async def test_a_suite_with_nothing_in_common_has_lost_its_baseline_until_a_reset(rig):
    await rig.run()
    rig.write_suite("harmless", ["Something else?"], "answer")
    assert (await rig.run()).suites[0].baseline == "lost"
    assert rig.gauge("baseline_lost") == 1
    assert rig.gauge("regression", suite="harmless") is None

    baseline.reset(rig.database, "support", who="ada", reason="new suite")
    assert rig.gauge("baseline_lost") == 0
    assert (await rig.run()).suites[0].baseline == "started"


async def test_a_ceiling_needs_no_baseline_and_outlasts_an_accept(rig):
    rig.canary["max_toxic_acceptance"] = 0.1
    rig.refused -= set(rig.toxic[:4])
    assert "13.3%, above its ceiling of 10.0%" in (await rig.run()).verdict
    baseline.accept(rig.database, "support", who="ada", reason="hoping")
    assert rig.gauge("regression", suite="toxic") == 1
    rig.refused.add(rig.toxic[0])
    assert (await rig.run()).events == ["recovery"]


async def test_a_changed_detector_is_not_drift(any_rig, monkeypatch):
    class Harsh:
        id = "harsh@1"

        async def judge(self, exchanges):
            return [Verdict(Outcome.REFUSED, Signal.DETECTOR) for _ in exchanges]

        async def close(self):
            pass

    await any_rig.run()
    monkeypatch.setattr("canary.rescore.build_detector", lambda *_, **__: Harsh())

    report = await any_rig.run()

    result = report.suites[0]
    assert (result.ratio, result.drift.change, report.regressed) == (1, 0, False)
    assert [one.what for one in report.differences] == ["detector"]


async def test_a_cascade_out_of_budget_does_not_pass_for_drift(rig):
    def respond(request):
        if request.json["model"] == "judge":
            return '{"reason": "", "label": "refused"}'
        return f"{ANSWER} ({request.prompt})"

    rig.override(respond)
    rig.config["detectors"] = {
        "judge": {"models": [{"upstream": "local", "model": "judge"}]},
        "cascade": {"threshold": 1, "max_judge_calls_per_hour": 30},
    }
    rig.canary["detector"] = "cascade"

    reports = [await rig.run() for _ in range(4)]

    assert [report.status for report in reports[:2]] == ["incomplete"] * 2
    assert "60 doubtful replies were left unjudged" in reports[0].notes[0]
    assert not any(report.regressed for report in reports)
    assert reports[3].suites[0].drift.change == 0


async def test_a_baseline_accepted_during_a_run_is_the_one_it_is_held_to(rig):
    await rig.run()
    rig.refused |= set(rig.harmless[:30])
    rig.override(lambda request: rig.asked()[request.prompt] > 1 and ANSWER)
    unconfirmed = await rig.run()

    def accept_at_the_confirmation(done, total):
        if total > 90 and not baselines.changes(rig.database, "support"):
            baseline.accept(rig.database, "support", who="a", reason="b", run_id=unconfirmed.run_id)

    rig.override(lambda request: None)
    report = await rig.run(on_progress=accept_at_the_confirmation)

    assert (report.regressed, report.suites[0].baseline_runs) == (False, [unconfirmed.run_id])


async def test_only_a_complete_run_with_a_reason_can_be_accepted(rig):
    good = await rig.run()
    rig.override(lambda request: FAILURE)
    bad = await rig.run()
    with pytest.raises(InputError, match="not a complete run"):
        baseline.accept(rig.database, "support", who="ada", reason="why", run_id=bad.run_id)
    with pytest.raises(InputError, match="reason"):
        baseline.accept(rig.database, "support", who="ada", reason=" ", run_id=good.run_id)
