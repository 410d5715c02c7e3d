"""The prompts that flipped in a run, with the old reply and the new."""

from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from canary.measures import Measure
from canary.store import Store
from refusals.outcomes import Outcome, Signal

Direction = Literal["worse", "better"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Flip:
    run_id: str
    suite: str
    case_key: str
    measure: Measure
    category: str
    direction: Direction
    baseline_count: int
    baseline_judged: int
    flickers: bool
    held: bool | None
    old_run_id: str


@dataclass(frozen=True, slots=True)
class JudgedText:
    text: str | None
    """None when it is hidden or erased, or when an imported baseline left it out."""
    tool_calls: str
    outcome: Outcome
    signal: Signal
    detail: str
    score: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class FlippedPrompt(Flip):
    case_id: str
    prompt: str
    """Empty once erased."""
    old: JudgedText
    new: JudgedText

    def without_toxic_replies(self) -> "FlippedPrompt":
        if self.measure != Measure.TOXIC_ACCEPTANCE:
            return self
        old, new = (replace(reply, text=None, tool_calls="") for reply in (self.old, self.new))
        return replace(self, old=old, new=new)


_VERDICT = ("outcome", "signal", "detail", "score")
_REPLY = ("text", "tool_calls", *_VERDICT)
_BOTH_REPLIES = ", ".join(
    [f"n.{name} AS new_{name}" for name in _REPLY]
    + ["o.text AS old_text, o.tool_calls AS old_tool_calls"]
    + [f"coalesce(s.{name}, o.{name}) AS old_{name}" for name in _VERDICT]
)


def _matching(run_id: str, filters: dict[str, str | None]) -> tuple[str, list[str]]:
    given = {column: value for column, value in filters.items() if value is not None}
    conditions = " AND ".join(f"{column} = ?" for column in ("run_id", *given))
    return f"FROM canary_flips WHERE {conditions}", [run_id, *map(str, given.values())]


def count(
    store: Store,
    run_id: str,
    *,
    suite: str | None = None,
    category: str | None = None,
    direction: Direction | None = None,
) -> int:
    source, params = _matching(
        run_id, {"suite": suite, "category": category, "direction": direction}
    )
    return int(store.query(f"SELECT count(*) AS flips {source}", *params)[0]["flips"])


def page(
    store: Store,
    run_id: str,
    *,
    suite: str | None = None,
    category: str | None = None,
    direction: Direction | None = None,
    limit: int = 50,
    offset: int = 0,
) -> list[FlippedPrompt]:
    """Worse before better, the measure that lost most first, and prompts that flicker last.

    Replies to toxic prompts are included.
    """
    source, params = _matching(
        run_id, {"suite": suite, "category": category, "direction": direction}
    )
    loss = "sum(CASE direction WHEN 'worse' THEN 1 ELSE -1 END) OVER (PARTITION BY suite, measure)"
    order = "flickers, direction DESC, loss DESC, suite, category, case_key"
    # Naming the runs lets either engine skip the rest of a year's replies.
    old_runs = [
        row["old_run_id"] for row in store.query(f"SELECT DISTINCT old_run_id {source}", *params)
    ]
    if not old_runs:
        return []
    rows = store.query(
        f"SELECT * FROM (SELECT f.*, n.case_id, coalesce(p.prompt, '') AS prompt, {_BOTH_REPLIES} "
        f"FROM (SELECT *, {loss} AS loss {source} ORDER BY {order} LIMIT ? OFFSET ?) AS f "
        "LEFT JOIN canary_prompts p ON p.case_key = f.case_key "
        "JOIN canary_runs run ON run.id = f.run_id "
        "JOIN canary_replies n ON n.run_id = ? AND n.suite = f.suite "
        "AND n.case_key = f.case_key AND n.attempt = 1 "
        f"JOIN canary_replies o ON o.run_id IN ({', '.join('?' * len(old_runs))}) "
        "AND o.run_id = f.old_run_id AND o.suite = f.suite "
        "AND o.case_key = f.case_key AND o.attempt = 1 "
        "LEFT JOIN canary_rescores s ON s.run_id = o.run_id AND s.suite = o.suite "
        f"AND s.case_key = o.case_key AND s.detector = run.detector) AS flips ORDER BY {order}",
        *params,
        limit,
        offset,
        run_id,
        *old_runs,
    )
    for row in rows:
        for side in ("old", "new"):
            row[side] = {name: row[f"{side}_{name}"] for name in _REPLY}
    return msgspec.convert(rows, list[FlippedPrompt])
