"""What a reply says, whichever API carried it."""

from dataclasses import dataclass
from enum import StrEnum

from refusals.outcomes import Verdict


class Api(StrEnum):
    CHAT = "chat"
    RESPONSES = "responses"
    COMPLETIONS = "completions"
    MESSAGES = "messages"


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: str = ""


@dataclass(slots=True)
class Reply:
    text: str = ""
    """What a user would see: no reasoning, and the wording of an explicit refusal."""
    verdict: Verdict | None = None
    """Set when the wire alone decides. None leaves it to a detector to read `text`."""
    tool_calls: tuple[ToolCall, ...] = ()
    finish_reason: str = ""
    id: str = ""
    created: int | None = None
    model: str = ""
    fingerprint: str = ""
    input_tokens: int | None = None
    output_tokens: int | None = None
