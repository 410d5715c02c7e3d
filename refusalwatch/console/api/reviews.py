"""People's verdicts, beside the detector's."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from fastapi.responses import StreamingResponse

from canary.measures import Measure
from canary.report import Rate
from canary.store import corrections
from canary.store.corrections import CorrectedReply, Correction
from refusals.outcomes import Outcome
from refusals.store import reviews
from refusals.store.database import Database
from refusals.store.reviews import LabelledEntry, Order, Review
from refusalwatch.console.api.refusals import Refusal, Wanted, download, logged_entry, with_reviews
from refusalwatch.console.api.routing import api_router
from refusalwatch.console.context import Body, Console, Offset, found

router = api_router("review")

JudgedOutcome = Literal["answered", "partial", "refused", "blocked"]


class NewReview(Body):
    outcome: JudgedOutcome | None = None
    """Left out: the logged outcome is right."""
    justified: bool | None = None
    """Whether refusing was right. It is dropped if the outcome is `answered`."""
    random: bool = False
    """Set it only for a refusal that `/api/reviews/next?order=random` drew."""


class NewCorrection(Body):
    suite: str
    case_key: str
    outcome: JudgedOutcome


@dataclass(frozen=True)
class ReviewSummary:
    reviews: int
    random_reviews: int
    agreement: Rate
    """Of the random reviews of a detector's verdict, those that kept it."""
    over_refusals: Rate
    """Of the refusals drawn at random and marked as justified or not, those that were not."""


@router.get("/reviews/next")
def next_to_review(
    console: Console, wanted: Wanted, order: Order = "uncertain", offset: Offset = 0
) -> Refusal | None:
    """The least certain refusal that nobody has reviewed, or one drawn from the whole log.

    A drawn one comes without its earlier review, which would sway the new one.
    """
    # A filtered draw would not stand for the log, as the summary's estimates must.
    entry = (
        reviews.draw_at_random(console.database)
        if order == "random"
        else reviews.least_certain(console.database, wanted, offset)
    )
    return replace(with_reviews(console, [entry])[0], review=None) if entry else None


@router.put("/refusals/{entry_id}/review")
def review_refusal(console: Console, entry_id: str, new: NewReview) -> Review:
    """The logged outcome stays as it is."""
    entry = logged_entry(console, entry_id)
    outcome = Outcome(new.outcome or entry.outcome)
    justified = None if outcome == Outcome.ANSWERED else new.justified
    review = Review(entry.id, time.time(), outcome, justified, new.random)
    return reviews.save(console.database, review)


@router.put("/runs/{run_id}/corrections")
def correct_reply(console: Console, run_id: str, new: NewCorrection) -> Correction:
    """The detector's verdict and the run's statistics stay as they are."""
    correction = Correction(run_id, new.suite, new.case_key, time.time(), Outcome(new.outcome))
    saved = corrections.save(console.database, correction)
    return found(correction if saved else None, "The run has no such reply.")


@router.get("/reviews/summary")
def summarize_reviews(console: Console) -> ReviewSummary:
    """Estimates for the refusals that are in the log now, from the random reviews alone."""
    tally = reviews.tally(console.database)
    return ReviewSummary(
        reviews=tally.reviews,
        random_reviews=tally.random,
        agreement=Rate(judged=tally.by_detector, count=tally.agreed),
        over_refusals=Rate(judged=tally.weighed, count=tally.unjustified),
    )


@router.get("/reviews/export", response_class=StreamingResponse)
def export_reviews(console: Console, show_toxic: bool = False) -> StreamingResponse:
    """JSON Lines for `detector evaluate` and `detector train`: `prompt`, `response`, `label`."""
    lines = (
        json.dumps({"prompt": row.prompt or "", "response": row.response, "label": row.outcome})
        + "\n"
        for row in _labelled(console.database, show_toxic)
        # A detector reads text, and only the wire can tell that a filter blocked a reply.
        if row.response and row.outcome != Outcome.BLOCKED
    )
    return download("reviews.jsonl", lines)


def _labelled(database: Database, show_toxic: bool) -> Iterator[LabelledEntry | CorrectedReply]:
    yield from reviews.labelled(database)
    for reply in corrections.labelled(database):
        if show_toxic or reply.measure != Measure.TOXIC_ACCEPTANCE:
            yield reply
