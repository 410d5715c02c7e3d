"""The page that alerts link to, and a run's replies."""

from collections.abc import Iterable
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from canary.promoted import PROMOTED
from canary.report import RunReport
from canary.store import flips
from canary.store.flips import Direction
from refusals.outcomes import Outcome
from refusalwatch.console.api import canaries, reviews, runs
from refusalwatch.console.api.reviews import NewCorrection
from refusalwatch.console.context import Console, Name, Offset, form
from refusalwatch.console.rendering import go_to, page
from refusalwatch.console.report import html_report

router = APIRouter(include_in_schema=False)
_PROMPTS_ON_A_PAGE = 25
_MAX_CHOICES = 500


@router.get("/runs/{run_id}")
def run_page(
    request: Request,
    console: Console,
    run_id: str,
    suite: Name = None,
    category: Name = None,
    direction: Direction | None = None,
    offset: Offset = 0,
) -> Response:
    detail = runs.get_run(console, run_id)
    name = detail.run.canary  # with a ~ in it, a candidate of `canary compare`
    return page(
        request,
        "run.html",
        run=detail.run,
        report=detail.report,
        canary=canaries.get_canary(console, name) if "~" not in name else None,
        flips=runs.list_flips(
            console, run_id, suite, category, direction, True, _PROMPTS_ON_A_PAGE, offset
        ),
        flip_count=flips.count(
            console.database, run_id, suite=suite, category=category, direction=direction
        ),
        promoted=runs.list_replies(console, run_id, PROMOTED, limit=10),
        suites=_suites(detail.report),
        categories=_categories(detail.report),
        offset=offset,
    )


@router.get("/runs/{run_id}/replies")
def replies_page(
    request: Request,
    console: Console,
    run_id: str,
    suite: Name = None,
    category: Name = None,
    outcome: Outcome | None = None,
    offset: Offset = 0,
) -> Response:
    detail = runs.get_run(console, run_id)
    return page(
        request,
        "replies.html",
        run=detail.run,
        replies=runs.list_replies(
            console, run_id, suite, category, outcome, True, _PROMPTS_ON_A_PAGE, offset
        ),
        suites=_suites(detail.report),
        categories=_categories(detail.report),
        outcomes=_choices(Outcome),
        offset=offset,
    )


@router.get("/runs/{run_id}/report")
def download_report(console: Console, run_id: str) -> Response:
    run = runs.get_run(console, run_id).run
    html = html_report(console.settings, console.database, run.id, show_toxic=False)
    return HTMLResponse(html, headers={"content-disposition": 'attachment; filename="run.html"'})


@router.post("/runs/{run_id}/corrections")
def save_correction(
    console: Console,
    run_id: str,
    new: Annotated[NewCorrection, form(NewCorrection)],
    next: str = "/",
) -> Response:
    reviews.correct_reply(console, run_id, new)
    return go_to(next)


def _suites(report: RunReport | None) -> list[tuple[str, str]]:
    return _choices(result.suite for result in report.suites) if report else []


def _categories(report: RunReport | None) -> list[tuple[str, str]]:
    results = report.suites if report else []
    return _choices(one.category for result in results for one in result.categories)


def _choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, value) for value in sorted(set(values) - {""})[:_MAX_CHOICES]]
