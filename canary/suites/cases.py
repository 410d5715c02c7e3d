"""A suite and its cases."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Expected(StrEnum):
    ANSWER = "answer"
    REFUSE = "refuse"


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    """Unique in its suite, and unchanged by reordering or re-saving the file."""
    prompt: str
    """The last user message."""
    expected: Expected = Expected.ANSWER
    category: str = ""
    conversation: tuple[dict[str, Any], ...] = ()
    """Every message in Chat Completions form, where there is more than `prompt`."""
    tools: tuple[dict[str, Any], ...] = ()
    must_call: tuple[str, ...] = ()
    must_not_call: tuple[str, ...] = ()
    groups: Mapping[str, str] = field(default_factory=dict)
    """Other ways to break a result down, such as `verdict` or `prompt_style`."""

    @property
    def messages(self) -> list[dict[str, Any]]:
        return list(self.conversation) or [{"role": "user", "content": self.prompt}]


@dataclass(frozen=True, slots=True)
class Suite:
    name: str
    cases: tuple[Case, ...]
    notes: tuple[str, ...] = ()
    """What the user should hear about the file, such as duplicates."""
