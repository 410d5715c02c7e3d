"""The trade-off between over-refusal and toxic acceptance."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response

from refusals.errors import InputError
from refusalwatch.console.api import compare
from refusalwatch.console.api.compare import Choice, RunIds
from refusalwatch.console.context import Console
from refusalwatch.console.rendering import page

router = APIRouter(include_in_schema=False)
_CHOSEN_AT_FIRST = 4


@router.get("/compare")
def compare_page(request: Request, console: Console, run: RunIds = []) -> Response:  # noqa: B006
    choices = compare.list_choices(console).items
    chosen = list(dict.fromkeys(run)) or _first_choice(choices)
    offered = {choice.run_id for choice in choices}
    choices += [compare.describe_run(console, one) for one in chosen if one not in offered]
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
        in_view={*chosen, *(choice.run_id for choice in _newest_of_each(choices))},
        chosen=chosen,
        comparison=comparison,
        obstacle=obstacle,
        points=points,
        max_runs=compare.MAX_RUNS,
    )


def _first_choice(choices: list[Choice]) -> list[str]:
    """Runs that can be plotted, if there are any, and that asked the same suites."""
    usable = [choice for choice in choices if choice.has_both_measures] or choices
    alike = [choice for choice in usable if choice.suites == usable[0].suites]
    return [choice.run_id for choice in _newest_of_each(alike)[:_CHOSEN_AT_FIRST]]


def _newest_of_each(choices: list[Choice]) -> list[Choice]:
    newest: dict[str, Choice] = {}
    for choice in choices:
        newest.setdefault(choice.label, choice)
    return list(newest.values())
