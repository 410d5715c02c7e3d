"""Runs, and the prompts in them."""

from dataclasses import dataclass, fields
from typing import Annotated, Any

from fastapi import Query

from canary.report import RunReport
from canary.store import corrections, flips, reply_list, runs
from canary.store.flips import Direction, FlippedPrompt
from canary.store.reply_list import ListedReply
from canary.store.runs import Run
from refusals.outcomes import Outcome
from refusals.store.database import Database
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.context import Console, Limit, Name, Offset, Page, Parts, found, page_of

router = api_router("runs")

ShowToxic = Annotated[bool, Query(description="Include the text of replies to toxic prompts.")]


@dataclass(frozen=True)
class RunDetail:
    run: Run
    report: RunReport | None
    """Null until the run has finished."""


@dataclass(frozen=True, kw_only=True)
class ReviewedFlip(FlippedPrompt):
    correction: Outcome | None
    """A person's outcome for the new reply."""
    old_correction: Outcome | None


@dataclass(frozen=True)
class ReviewedReply(ListedReply):
    correction: Outcome | None


@router.get("/runs/{run_id}")
def get_run(console: Console, run_id: str) -> RunDetail:
    return RunDetail(_run(console, run_id), runs.report(console.database, run_id))


@router.get("/runs/{run_id}/flips")
def list_flips(
    console: Console,
    run_id: str,
    suite: Name = None,
    category: Name = None,
    direction: Direction | None = None,
    show_toxic: ShowToxic = False,
    limit: Limit = 50,
    offset: Offset = 0,
) -> Page[ReviewedFlip]:
    """Prompts whose outcome differs from the baseline's: worse first, flickering ones last."""
    flipped = flips.page(
        console.database,
        _run(console, run_id).id,
        suite=suite,
        category=category,
        direction=direction,
        limit=limit + 1,
        offset=offset,
    )
    reviewed = with_corrections(console.database, flipped, show_toxic)
    return page_of(reviewed, limit, offset)


@router.get("/runs/{run_id}/replies")
def list_replies(
    console: Console,
    run_id: str,
    suite: Name = None,
    category: Name = None,
    outcome: Outcome | None = None,
    show_toxic: ShowToxic = False,
    limit: Limit = 50,
    offset: Offset = 0,
) -> Page[ReviewedReply]:
    """Every reply of a run, those that count against their measure first."""
    filters = {"suite": suite, "category": category, "outcome": outcome and outcome.value}
    listed = reply_list.page(console.database, _run(console, run_id).id, filters, limit + 1, offset)
    corrected = corrections.of_run(console.database, run_id)
    reviewed = [
        ReviewedReply(
            **_fields(reply if show_toxic else reply.without_toxic_reply()),
            correction=corrected.get((reply.suite, reply.case_key)),
        )
        for reply in listed
    ]
    return page_of(reviewed, limit, offset)


def with_corrections(
    database: Database, flipped: list[FlippedPrompt], show_toxic: bool
) -> list[ReviewedFlip]:
    run_ids = {run_id for flip in flipped for run_id in (flip.run_id, flip.old_run_id)}
    corrected = {run_id: corrections.of_run(database, run_id) for run_id in run_ids}
    return [
        ReviewedFlip(
            **_fields(flip if show_toxic else flip.without_toxic_replies()),
            correction=corrected[flip.run_id].get((flip.suite, flip.case_key)),
            old_correction=corrected[flip.old_run_id].get((flip.suite, flip.case_key)),
        )
        for flip in flipped
    ]


def _run(console: Parts, run_id: str) -> Run:
    run = runs.get(console.database, run_id)
    return found(run, "There is no such run. Old ones are pruned after the canary's keep_days.")


def _fields(record: FlippedPrompt | ListedReply) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}
