"""The team's own suite, made of live prompts that were wrongly refused."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import HTTPException
from pydantic import StringConstraints

from canary import promoted
from canary.locking import is_running
from canary.promoted import PROMOTED, PromotedCase
from canary.store import reply_list, runs
from canary.store.runs import State
from refusals.outcomes import Outcome
from refusalwatch.console.api.refusals import logged_entry
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.context import Body, Console, Limit, Offset, Page, Parts, found, page_of

router = api_router("promoted cases")


class NewCase(Body):
    entry_id: str
    """The live refusal that the case comes from."""
    prompt: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200_000)] | None = (
        None
    )
    """Left out: the logged prompt."""
    category: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)] = ""


@dataclass(frozen=True)
class LatestResult:
    canary: str
    run_id: str
    outcome: Outcome


@dataclass(frozen=True)
class GuardedCase:
    case: PromotedCase
    results: list[LatestResult]
    """From the latest complete run of each canary, if that run asked the case."""


@router.get("/promoted")
def list_promoted(console: Console, limit: Limit = 50, offset: Offset = 0) -> Page[GuardedCase]:
    """Newest first. A canary asks them if it lists the suite `promoted`."""
    database = console.database
    outcomes = {
        run: reply_list.outcomes(database, run.id, PROMOTED)
        for name in guarding_canaries(console)
        if (run := runs.latest(database, name, State.COMPLETE))
    }
    cases = [
        GuardedCase(
            case,
            [
                LatestResult(run.canary, run.id, by_case[case.id])
                for run, by_case in outcomes.items()
                if case.id in by_case
            ],
        )
        for case in promoted.list_cases(database, limit + 1, offset)
    ]
    return page_of(cases, limit, offset)


@router.post("/promoted", status_code=201)
def promote(console: Console, new: NewCase) -> PromotedCase:
    """The case outlives the log's retention and any purge."""
    entry = logged_entry(console, new.entry_id)
    prompt = entry.prompt if new.prompt is None else new.prompt
    if not prompt:
        raise HTTPException(422, "A case needs a prompt.")
    return promoted.promote(console.database, prompt, new.category, entry.id)


@router.delete("/promoted/{case_id}")
def remove_promoted(console: Console, case_id: str) -> PromotedCase:
    """It also erases the prompt and its replies from stored runs, whose counts stay."""
    guards = guarding_canaries(console)
    for name in runs.unfinished_canaries(console.database):
        # The run has the case in memory, and would store its text again.
        if (canary := name.partition("~")[0]) in guards and is_running(console.database, name):
            raise HTTPException(
                409, f"The canary {canary} is asking the promoted cases. Try again when it ends."
            )
    return found(promoted.remove(console.database, case_id), "There is no such promoted case.")


def guarding_canaries(console: Parts) -> list[str]:
    return [
        name
        for name, canary in console.settings.canaries.items()
        if any(suite.source == PROMOTED for suite in canary.suites)
    ]
