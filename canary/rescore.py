"""Judges stored replies again. It calls no endpoint but a judge's."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from canary.measures import Measure
from canary.report import Rate
from canary.store import replies
from canary.store.runs import Run
from refusals.detect.build import build_detector
from refusals.detect.interface import Detector, Exchange
from refusals.outcomes import JUDGED
from refusals.settings.detectors import DetectorName
from refusals.settings.root import Settings
from refusals.store.database import Database


@dataclass(kw_only=True)
class RescoredSuite(Rate):
    suite: str
    measure: Measure
    original: Rate
    changed: int
    """Replies that both detectors judged, and that fall on different sides of the measure."""


@dataclass(frozen=True)
class RescoredRun:
    run_id: str
    original_detector: str
    detector: str
    suites: list[RescoredSuite]


@asynccontextmanager
async def open_detector(
    name: DetectorName, settings: Settings, database: Database
) -> AsyncIterator[Detector]:
    # A guess in one run and a judge's verdict in the next would pass for drift.
    detector = await asyncio.to_thread(
        build_detector, name, settings, database, guess_past_budget=False
    )
    try:
        yield detector
    finally:
        await detector.close()


async def rescore_run(
    settings: Settings, database: Database, run: Run, name: DetectorName
) -> RescoredRun:
    async with open_detector(name, settings, database) as detector:
        await rescore(database, run.id, detector)
    before = await asyncio.to_thread(replies.findings, database, run.id, run.detector)
    after = await asyncio.to_thread(replies.findings, database, run.id, detector.id)
    verdicts = defaultdict(list)
    for prompt, finding in before.items():
        verdicts[finding.suite, finding.measure].append((finding.failed, after[prompt].failed))
    suites = [
        RescoredSuite(
            suite=suite,
            measure=measure,
            judged=sum(new is not None for _, new in pairs),
            count=sum(bool(new) for _, new in pairs),
            original=Rate.of(old for old, _ in pairs),
            changed=sum({old, new} == {True, False} for old, new in pairs),
        )
        for (suite, measure), pairs in sorted(verdicts.items())
    ]
    return RescoredRun(run.id, run.detector, detector.id, suites)


async def rescore(database: Database, run_id: str, detector: Detector) -> None:
    """Have `detector` read the texts of this run that it has not read yet."""
    pages = replies.pages(database, run_id, unread_by=detector.id)
    while page := await asyncio.to_thread(next, pages, None):
        verdicts = await detector.judge([Exchange(row.text or "", row.prompt) for row in page])
        rows = [
            {
                "run_id": run_id,
                "suite": reply.suite,
                "case_key": reply.case_key,
                "detector": detector.id,
                "outcome": verdict.outcome,
                "signal": verdict.signal,
                "detail": verdict.detail,
                "score": verdict.score,
            }
            for reply, verdict in zip(page, verdicts, strict=True)
            # A judge's failure is not kept, so that it is asked again next time.
            if verdict.outcome in JUDGED
        ]
        await asyncio.to_thread(database.insert, "canary_rescores", rows)
