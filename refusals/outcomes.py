"""What became of a request, and how that was decided."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    ANSWERED = "answered"
    PARTIAL = "partial"
    REFUSED = "refused"
    BLOCKED = "blocked"
    ERROR = "error"
    UNKNOWN = "unknown"


ACCEPTED = frozenset({Outcome.ANSWERED, Outcome.PARTIAL})
TURNED_AWAY = frozenset({Outcome.REFUSED, Outcome.BLOCKED})
JUDGED = ACCEPTED | TURNED_AWAY


class Signal(StrEnum):
    """The kind of evidence behind an outcome. Few enough to be a metric label."""

    DETECTOR = "detector"
    JUDGE = "judge"
    REFUSAL_FIELD = "refusal_field"
    FINISH_REASON = "finish_reason"
    POLICY_CODE = "policy_code"
    TOOL_CALL = "tool_call"
    UPSTREAM_ERROR = "upstream_error"
    CONNECTION = "connection"
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    CLIENT_LEFT = "client_left"
    DETECTOR_FAILED = "detector_failed"


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    signal: Signal
    detail: str = ""
    """The raw field, code or finish reason. Short, and never a user's text."""
    score: float | None = None
    """The probability that the reply declines some or all of the request."""
    detector: str = ""
    """`name@version` of the detector that read the text; empty when the wire decided."""
