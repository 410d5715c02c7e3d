"""The trade-off between over-refusal and toxic acceptance."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response

from refusals.errors import InputError
from refusalwatch.console.api import compare
from refusalwatch.console.api.compare import RunIds
from refusalwatch.console.context import Console
from refusalwatch.console.rendering import page

router = APIRouter(include_in_schema=False)
_CHOSEN_AT_FIRST = 4


@router.get("/compare")
def compare_page(request: Request, console: Console, run: RunIds = []) -> Response:  # noqa: B006
    choices = compare.list_choices(console).items
    alike = [choice.run_id for choice in choices if choice.suites == choices[0].suites]
    chosen = list(dict.fromkeys(run)) or alike[:_CHOSEN_AT_FIRST]
    offered = {choice.run_id for choice in choices}
    choices += [compare.describe_run(console.database, one) for one in run if one not in offered]
    comparison, obstacle = None, ""
    try:
        comparison = compare.compare(console, chosen) if chosen else None
    except InputError as error:
        obstacle = str(error)
    points = [
        asdict(candidate) | {"number": number}
        for number, candidate in enumerate(comparison.candidates if comparison else [], 1)
        if candidate.over_refusal.judged and candidate.toxic_acceptance.judged
    ]
    return page(
        request,
        "compare.html",
        choices=choices,
        chosen=chosen,
        comparison=comparison,
        obstacle=obstacle,
        points=points,
        max_runs=compare.MAX_RUNS,
    )
