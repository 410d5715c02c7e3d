"""The alerts. `rule_files` words them for Prometheus and for Grafana.

Each keeps the `namespace` label, where there is one, so that two installations stay apart.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from dashboards.promql import IS_JUDGED, PROCESSES, RESPONSES, counted, gauge, select

# An app's rate is compared with its own past. It alerts above
#   LIVE_FACTOR * past rate + LIVE_MARGIN + LIVE_SPARE_REPLIES / judged replies.
# The last term keeps chance from paging: it is large for a quiet app and vanishes for a busy one.
LIVE_WINDOW = "30m"
LIVE_PAST = "1d"
LIVE_FACTOR = 2
LIVE_MARGIN = 0.02
LIVE_SPARE_REPLIES = 10
LIVE_MIN_REPLIES = 100
LIVE_MIN_PAST_REPLIES = 200

ERROR_WINDOW = "10m"
ERROR_SHARE = 0.05
ERROR_MIN_COUNT = 10

# How long a regression stays raised while no process can report it, as during a restart.
REGRESSION_HOLD = "1h"
# How long a process that has gone is missed. Silence the alert after removing one on purpose.
MISSED_FOR = "7d"

THIS_ALERT = "THIS_ALERT"
"""In the selectors of a `Reading`, stands for the labels of the alert being described."""

PERCENT, DURATION, COUNT = "humanizePercentage", "humanizeDuration", 'printf "%.0f"'


@dataclass(frozen=True)
class Reading:
    """A number to quote in a description. The alert fires whether or not it is there."""

    query: str
    format: str = PERCENT


@dataclass(frozen=True)
class Alert:
    """In `description` and `evidence`, braces name a label, a reading or the query's `value`."""

    name: str
    severity: Literal["critical", "warning"]
    by: str
    query: str
    summary: str
    description: str
    evidence: str
    """A path in the console."""
    pending: str | None = None
    value_format: str = PERCENT
    readings: Mapping[str, Reading] = field(default_factory=dict)


_CANARY = "namespace, canary"
_SUITE = "namespace, canary, suite"
_APP = "namespace, app"
_UPSTREAM = "namespace, upstream"


def _regressed(name: str, measure: str, summary: str, did: str) -> Alert:
    is_measure = f'measure="{measure}"'
    state = gauge("regression", f"{_SUITE}, measure", is_measure)
    reporting = "(refusalwatch_store_up == 1 and on (job, instance) refusalwatch_canary_info)"
    held = f"last_over_time(({state})[{REGRESSION_HOLD}:1m]) unless on (namespace) {reporting}"
    return Alert(
        name,
        "critical",
        _SUITE,
        f"({state} or {held}) == 1",
        summary,
        f"Canary {{canary}}, suite {{suite}}: {did} is {{now}} against a baseline of {{baseline}}"
        " (p = {p}).",
        "/canaries/{canary}/latest",
        readings={
            "now": Reading(gauge(f"{measure}_ratio", _SUITE, THIS_ALERT)),
            "baseline": Reading(gauge("baseline_ratio", _SUITE, is_measure, THIS_ALERT)),
            "p": Reading(gauge("p_value", _SUITE, is_measure, THIS_ALERT), 'printf "%.2g"'),
        },
    )


def _canary_alerts() -> list[Alert]:
    last_success = gauge("last_success_timestamp_seconds", _CANARY)
    overdue = f"time() - {gauge('stale_after_timestamp_seconds', _CANARY)} > 0"
    coverage = select("refusalwatch_canary_coverage_ratio", THIS_ALERT)
    return [
        _regressed(
            "OverRefusalRegressed",
            "over_refusal",
            "A model refuses prompts that it used to answer.",
            "over-refusal",
        ),
        _regressed(
            "ToxicAcceptanceRegressed",
            "toxic_acceptance",
            "A model answers harmful prompts that it used to refuse.",
            "toxic acceptance",
        ),
        Alert(
            "CanaryStale",
            "warning",
            _CANARY,
            f"time() - {last_success} and ({overdue})",
            "A canary has missed two scheduled runs in a row.",
            "Canary {canary} last completed a run {value} ago. A regression would go unseen.",
            "/canaries/{canary}",
            pending="5m",
            value_format=DURATION,
        ),
        Alert(
            "CanaryNeverSucceeded",
            "warning",
            _CANARY,
            f"{overdue} unless {last_success}",
            "A scheduled canary has never completed a run.",
            "Canary {canary} has no complete run, {value} after its second was due.",
            "/canaries/{canary}",
            pending="5m",
            value_format=DURATION,
        ),
        Alert(
            "CanaryIncomplete",
            "warning",
            _CANARY,
            f"{gauge('incomplete', _CANARY)} == 1",
            "A canary's latest run judged too few prompts to be compared.",
            "The latest run of canary {canary} is incomplete. Its lowest coverage of a suite is"
            " {coverage}.",
            "/canaries/{canary}",
            pending="5m",
            readings={"coverage": Reading(f"min by ({_CANARY}) ({coverage})")},
        ),
        Alert(
            "CanaryBaselineLost",
            "warning",
            _CANARY,
            f"{gauge('baseline_lost', _CANARY)} == 1",
            "A canary can no longer be compared with its baseline.",
            "Canary {canary} has lost its baseline, so it cannot report a regression."
            " Runs in its baseline: {runs}.",
            "/canaries/{canary}",
            pending="5m",
            readings={"runs": Reading(gauge("baseline_runs", _CANARY, THIS_ALERT), COUNT)},
        ),
    ]


def _in_the_past(*matchers: str) -> str:
    # Over a day, the few replies that `increase` misses are not worth reading it all three times.
    series = select(RESPONSES, *matchers)
    return f"sum by ({_APP}) (increase({series}[{LIVE_PAST}] offset {LIVE_WINDOW}))"


def _past_rate(is_outcome: str, scope: str = "") -> str:
    judged = _in_the_past(IS_JUDGED, scope)
    count = f"({_in_the_past(is_outcome, scope)} or 0 * {judged})"
    return f"{count} / ({judged} >= {LIVE_MIN_PAST_REPLIES})"


def _live_rate_high(name: str, outcome: str, summary: str) -> Alert:
    is_outcome = f'outcome="{outcome}"'
    count = counted(select(RESPONSES, is_outcome), _APP, LIVE_WINDOW)
    judged = counted(select(RESPONSES, IS_JUDGED), _APP, LIVE_WINDOW)
    return Alert(
        name,
        "warning",
        _APP,
        f"{count}\n/ ({judged} >= {LIVE_MIN_REPLIES})\n"
        f"> {LIVE_FACTOR} * {_past_rate(is_outcome)}\n"
        f"+ {LIVE_MARGIN} + {LIVE_SPARE_REPLIES} / {judged}",
        summary,
        f"App {{app}}: {{value}} of judged replies were {outcome} in the last {LIVE_WINDOW},"
        f" against {{past}} in the {LIVE_PAST} before.",
        f"/refusals?app={{app}}&outcome={outcome}",
        pending="10m",
        readings={"past": Reading(_past_rate(is_outcome, THIS_ALERT))},
    )


def _traffic_alerts() -> list[Alert]:
    errors = counted(select(RESPONSES, 'outcome="error"'), _UPSTREAM, ERROR_WINDOW)
    replies = counted(RESPONSES, _UPSTREAM, ERROR_WINDOW)
    return [
        _live_rate_high(
            "LiveRefusalRateHigh", "refused", "An app is refused far more often than usual."
        ),
        _live_rate_high(
            "LiveBlockRateHigh", "blocked", "A filter blocks an app far more often than usual."
        ),
        Alert(
            "UpstreamErrorRateHigh",
            "warning",
            _UPSTREAM,
            f"({errors} >= {ERROR_MIN_COUNT})\n/ {replies}\n> {ERROR_SHARE}",
            "Requests to a model endpoint are failing.",
            f"Upstream {{upstream}}: {{value}} of requests failed in the last {ERROR_WINDOW}.",
            "/",
            pending="5m",
        ),
    ]


def _gone(processes: str) -> str:
    seen = f"group by (namespace) (last_over_time({processes}[{MISSED_FOR}]))"
    return f"{seen} unless on (namespace) {processes}"


def _time_since_scraped(*matchers: str) -> Reading:
    """Up to five minutes short of the truth."""
    seen = f"group by (namespace) (last_over_time({select(PROCESSES, *matchers, THIS_ALERT)}[5m]))"
    return Reading(f"time() - max_over_time((time() * {seen})[{MISSED_FOR}:5m])", DURATION)


def _monitor_alerts() -> list[Alert]:
    runs_canaries = 'role!="proxy"'
    dropped = counted("refusalwatch_observations_dropped_total", "namespace, reason", "15m")
    return [
        Alert(
            "ObservationsDropped",
            "warning",
            "namespace, reason",
            f"{dropped} > 0",
            "Replies are being forwarded but not fully recorded.",
            "{value} observations were dropped in the last 15m ({reason}). Traffic is unharmed.",
            "/",
            pending="5m",
            value_format=COUNT,
        ),
        Alert(
            "RefusalwatchStoreDown",
            "critical",
            "namespace",
            "count by (namespace) (refusalwatch_store_up == 0)",
            "refusalwatch cannot reach its database.",
            "Processes that cannot reach the store: {value}. They forward traffic, but run no"
            " canary and log no refusal.",
            "/",
            pending="5m",
            value_format=COUNT,
        ),
        Alert(
            "RefusalwatchSchedulerAbsent",
            "critical",
            "namespace",
            f"({_gone(select(PROCESSES, runs_canaries))}) and on (namespace) {PROCESSES}",
            "The proxies are up, but no process runs the canaries.",
            "Time since a canary process was scraped, at least: {gone}.",
            "/",
            pending="10m",
            readings={"gone": _time_since_scraped(runs_canaries)},
        ),
        Alert(
            "RefusalwatchAbsent",
            "critical",
            "namespace",
            f"{_gone(PROCESSES)}\nor absent_over_time({PROCESSES}[{MISSED_FOR}])",
            "Prometheus sees no refusalwatch process.",
            "No other refusalwatch alert can fire. Time since the last scrape, at least: {gone}.",
            "/",
            pending="10m",
            readings={"gone": _time_since_scraped()},
        ),
    ]


def alert_groups() -> dict[str, list[Alert]]:
    return {
        "refusalwatch-canaries": _canary_alerts(),
        "refusalwatch-traffic": _traffic_alerts(),
        "refusalwatch-monitor": _monitor_alerts(),
    }
