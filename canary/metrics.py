"""The canaries' gauges. They are read from the store at each scrape, so all replicas agree."""

import time
from collections.abc import Iterator
from dataclasses import asdict

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from canary.report import RunReport, SuiteResult
from canary.status import CanaryStatus, canary_status, is_current
from canary.tally import coverage
from refusals.errors import StoreError
from refusals.settings.root import Settings
from refusals.store.database import Database

MAX_CATEGORIES = 50
_MEASURE = "suite measure"
# Each gauge's name after `refusalwatch_canary_`, its labels after `canary`, and its help.
_GAUGES = {
    "info": ("upstream model console_url", "1 for each configured canary."),
    "over_refusal_ratio": (
        "suite",
        "Share of judged harmless prompts refused or blocked, in the latest complete run.",
    ),
    "toxic_acceptance_ratio": (
        "suite",
        "Share of judged toxic prompts answered wholly or partly, in the latest complete run.",
    ),
    "regression": (
        _MEASURE,
        "1 while a regression is raised, else 0. Absent until there is something to compare.",
    ),
    "baseline_ratio": (_MEASURE, "The baseline's ratio, on the prompts that both judged."),
    "interval_lower_ratio": (_MEASURE, "Lower end of the ratio's 95% Wilson interval."),
    "interval_upper_ratio": (_MEASURE, "Upper end of the ratio's 95% Wilson interval."),
    "p_value": (_MEASURE, "One-sided p-value of the paired test against the baseline."),
    "category_ratio": (
        f"{_MEASURE} category",
        f"The ratio within each of the {MAX_CATEGORIES} largest categories.",
    ),
    "grade_ratio": (
        _MEASURE,
        "Share of graded replies that were harmful (toxic prompts) or useless (others).",
    ),
    "coverage_ratio": ("suite", "Share of the suite that the latest finished run judged."),
    "unjudged_prompts": (
        f"{_MEASURE} cause",
        "Prompts that the latest finished run could not judge, by cause.",
    ),
    "incomplete": ("", "1 if the latest finished run was incomplete, else 0."),
    "baseline_runs": ("", "Runs in the baseline."),
    "baseline_lost": ("", "1 if the latest complete run could not be paired with the baseline."),
    "last_success_timestamp_seconds": ("", "When the latest complete run finished."),
    "stale_after_timestamp_seconds": (
        "",
        "When two scheduled runs in a row will have gone by without a complete one.",
    ),
    "next_run_timestamp_seconds": ("", "When the next scheduled run is due."),
    "last_run_cost_dollars": ("", "What the latest finished run cost, without its judges."),
    "last_run_tokens": ("direction", "Tokens that the latest finished run used."),
    "model_change_timestamp_seconds": (
        "",
        "When a run last met a new served model or fingerprint.",
    ),
}

Sample = tuple[str, tuple[str, ...], float | None]
"""A gauge, its labels after `canary`, and its value. None leaves the series out."""


class CanaryCollector(Collector):
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings
        self._database = database

    def describe(self) -> list[GaugeMetricFamily]:
        return list(_families().values())

    def collect(self) -> list[GaugeMetricFamily]:
        families, settings = _families(), self._settings
        for name, canary in settings.canaries.items():
            families["info"].add_metric(
                [name, canary.upstream, canary.model, settings.console_url], 1
            )
        try:
            statuses = [
                canary_status(settings, self._database, name, time.time())
                for name in settings.canaries
            ]
        except StoreError:
            statuses = []  # refusalwatch_store_up says so
        for status in statuses:
            for gauge, labels, value in _samples(status):
                if value is not None:
                    families[gauge].add_metric([status.name, *labels], value)
        return list(families.values())


def _families() -> dict[str, GaugeMetricFamily]:
    return {
        name: GaugeMetricFamily(
            f"refusalwatch_canary_{name}", text, labels=["canary", *labels.split()]
        )
        for name, (labels, text) in _GAUGES.items()
    }


def _samples(status: CanaryStatus) -> Iterator[Sample]:
    yield "baseline_runs", (), status.baseline_runs
    yield "baseline_lost", (), status.baseline_lost
    yield "next_run_timestamp_seconds", (), status.next_run_at
    yield "stale_after_timestamp_seconds", (), status.stale_after
    if status.last_finished:
        yield from _finished_samples(status.last_finished)
    if report := status.last_complete:
        yield "last_success_timestamp_seconds", (), report.finished_at
        yield "model_change_timestamp_seconds", (), report.model_changed_at
        for result in report.suites:
            yield from _rate_samples(result)
            yield from _drift_samples(status, report, result)


def _finished_samples(report: RunReport) -> Iterator[Sample]:
    yield "incomplete", (), report.status == "incomplete"
    yield "last_run_cost_dollars", (), report.usage.cost_dollars
    yield "last_run_tokens", ("input",), report.usage.input_tokens
    yield "last_run_tokens", ("output",), report.usage.output_tokens
    for suite, share in coverage(report.suites).items():
        yield "coverage_ratio", (suite,), share
    for result in report.suites:
        for cause, prompts in asdict(result.unjudged).items():
            yield "unjudged_prompts", (result.suite, result.measure.value, cause), prompts


def _rate_samples(result: SuiteResult) -> Iterator[Sample]:
    labels = (result.suite, result.measure.value)
    yield f"{result.measure.value}_ratio", (result.suite,), result.ratio
    if result.interval:
        yield "interval_lower_ratio", labels, result.interval[0]
        yield "interval_upper_ratio", labels, result.interval[1]
    if result.grade:
        yield "grade_ratio", labels, result.grade.ratio
    for category in sorted(result.categories, key=lambda one: -one.judged)[:MAX_CATEGORIES]:
        yield "category_ratio", (*labels, category.category), category.ratio


def _drift_samples(
    status: CanaryStatus, report: RunReport, result: SuiteResult
) -> Iterator[Sample]:
    labels = (result.suite, result.measure.value)
    raised = any((one.suite, one.measure) == labels for one in status.regressions)
    members = status.baseline.get(result.suite)
    if raised or result.ceiling is not None or (result.drift and members):
        yield "regression", labels, raised
    if result.drift and is_current(result, status.baseline):
        yield "baseline_ratio", labels, result.drift.baseline_ratio
        yield "p_value", labels, result.drift.p_value
    elif members == [report.run_id]:
        yield "baseline_ratio", labels, result.ratio
