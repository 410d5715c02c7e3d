"""Names what differs between a run and its baseline. Pure."""

import json
from collections.abc import Sequence

from canary.report import Difference, RunReport

SERVED_MODEL = "served model"


def differences(report: RunReport, earlier: Sequence[RunReport]) -> list[Difference]:
    """`earlier` are the baseline's runs, oldest first."""
    if not earlier:
        return []
    before, after = _described(earlier[0]), _described(report)
    return served_differences(report, earlier) + [
        Difference(what, before[what], after[what])
        for what in before
        if what in after and before[what] != after[what]
    ]


def served_differences(report: RunReport, earlier: Sequence[RunReport]) -> list[Difference]:
    """Providers serve from several builds at once, so only a new commonest one is a change."""
    names = {
        SERVED_MODEL: (report.served_models, [run.served_models for run in earlier]),
        "fingerprint": (report.fingerprints, [run.fingerprints for run in earlier]),
    }
    return [
        Difference(what, commonest[0], now[0])
        for what, (now, before) in names.items()
        if now and (commonest := [run[0] for run in before if run])
        if now[0] not in commonest and not set(now) <= {name for run in before for name in run}
    ]


def _described(report: RunReport) -> dict[str, str]:
    if not (setup := report.setup):
        return {}
    return {
        "model": setup.model,
        "system prompt": setup.system_prompt_digest or "none",
        "parameters": json.dumps(setup.params, sort_keys=True),
        "upstream": setup.upstream,
        "endpoint": setup.endpoint,
        "API": setup.api,
        "detector": report.detector,
    }
