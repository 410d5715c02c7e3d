"""A run's replies with their prompts, a page at a time, for people to read."""

from dataclasses import dataclass, replace

import msgspec

from canary.measures import Measure
from canary.store import Store
from canary.store.flips import JudgedText
from refusals.outcomes import Outcome


@dataclass(frozen=True, slots=True)
class ListedReply:
    suite: str
    case_key: str
    case_id: str
    category: str
    measure: Measure
    prompt: str
    """Empty once erased."""
    cached: bool
    reply: JudgedText

    def without_toxic_reply(self) -> "ListedReply":
        if self.measure != Measure.TOXIC_ACCEPTANCE:
            return self
        return replace(self, reply=replace(self.reply, text=None, tool_calls=""))


def page(
    store: Store, run_id: str, filters: dict[str, str | None], limit: int, offset: int = 0
) -> list[ListedReply]:
    """Replies that count against their measure come first. `filters` are by column."""
    given = {column: value for column, value in filters.items() if value is not None}
    conditions = "".join(f" AND r.{column} = ?" for column in given)
    rows = store.query(
        "SELECT r.*, coalesce(p.prompt, '') AS prompt FROM canary_replies r "
        "LEFT JOIN canary_prompts p ON p.case_key = r.case_key "
        f"WHERE r.run_id = ? AND r.attempt = 1{conditions} "
        "ORDER BY r.outcome IN ('error', 'unknown'), "
        "(r.outcome IN ('refused', 'blocked')) <> (r.measure = 'over_refusal'), "
        "r.suite, r.category, r.case_key LIMIT ? OFFSET ?",
        run_id,
        *given.values(),
        limit,
        offset,
    )
    return msgspec.convert([row | {"reply": row} for row in rows], list[ListedReply])


def outcomes(store: Store, run_id: str, suite: str) -> dict[str, Outcome]:
    """By the suite's own ids. A reply from a cache says nothing of the model, and is left out."""
    rows = store.query(
        "SELECT case_id, outcome FROM canary_replies "
        "WHERE run_id = ? AND suite = ? AND attempt = 1 AND NOT cached",
        run_id,
        suite,
    )
    return {row["case_id"]: Outcome(row["outcome"]) for row in rows}
