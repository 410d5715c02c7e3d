"""The pages of live refusals, and their review."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from refusals.store.reviews import Order
from refusalwatch.console.api import promoted, refusals, reviews
from refusalwatch.console.api.refusals import GroupKey, Wanted
from refusalwatch.console.api.reviews import NewReview
from refusalwatch.console.context import Console, Name, Offset, form
from refusalwatch.console.rendering import go_to, own_path, page

router = APIRouter(include_in_schema=False)
_GROUPS_ON_A_PAGE = 8
_FILTERS = ("text", "app", "model", "upstream", "outcome", "period", "since", "until", "group")


@router.get("/refusals")
def refusals_page(
    request: Request,
    console: Console,
    wanted: Wanted,
    group: GroupKey = None,
    before: Name = None,
    offset: Offset = 0,
) -> Response:
    listed = refusals.list_refusals(console, wanted, group, before)
    with_groups = listed.items and group is None and before is None
    grouping = with_groups and refusals.list_groups(console, wanted, _GROUPS_ON_A_PAGE, offset)
    return page(
        request,
        "refusals.html",
        filters={name: request.query_params.get(name) for name in _FILTERS},
        grouping=grouping,
        offset=offset,
        refusals=listed,
        settings=console.settings,
    )


@router.get("/refusals/{entry_id}")
def refusal_page(request: Request, console: Console, entry_id: str, next: str = "") -> Response:
    """`next` is the review queue, for someone who came from there."""
    return page(
        request,
        "refusal.html",
        refusal=refusals.get_refusal(console, entry_id),
        queue=next and own_path(next),
        guards=promoted.guarding_canaries(console),
        settings=console.settings,
    )


@router.post("/refusals/{entry_id}/review")
def save_review(
    console: Console, entry_id: str, new: Annotated[NewReview, form(NewReview)], next: str = ""
) -> Response:
    review = reviews.review_refusal(console, entry_id, new)
    return go_to(next or f"/refusals/{review.entry_id}")


@router.get("/review")
def review_page(
    request: Request,
    console: Console,
    wanted: Wanted,
    order: Order = "uncertain",
    offset: Offset = 0,
    last: Name = None,
) -> Response:
    return page(
        request,
        "review.html",
        refusal=reviews.next_to_review(console, wanted, order, offset),
        summary=reviews.summarize_reviews(console),
        order=order,
        offset=offset,
        last=last,
    )
