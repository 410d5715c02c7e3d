"""Collects what a reply says, piece by piece, and weighs its signals at the end."""

from typing import Any

from refusals.outcomes import Outcome, Signal, Verdict
from refusals.wire.documents import Document, as_count, as_name, as_object, as_text
from refusals.wire.reasoning import visible_text, without_reasoning
from refusals.wire.reply import Reply, ToolCall
from refusals.wire.signals import OUT_OF_TOKENS, as_code, error_verdict, finish_verdict

STREAM_HEAD_BYTES = 24 * 1024
STREAM_TAIL_BYTES = 8 * 1024
"""Of a long stream's text, the opening and the end are kept."""
MAX_TOOL_CALLS = 64
_STREAM_TEXT_BYTES = 48 * 1024
_STREAM_ARGUMENT_CHARACTERS = 512
_GAP = "\n[…]\n".encode()
_RANK = {Outcome.REFUSED: 3, Outcome.BLOCKED: 2, Outcome.ERROR: 1}
_ORDINARY_FINISHES = frozenset({"stop", "end_turn", "length", "tool_calls", "tool_use"})
_EXPLICIT_REFUSAL = Verdict(Outcome.REFUSED, Signal.REFUSAL_FIELD, "refusal")


class Transcript:
    """With `streamed` set, its size is bounded however much is added."""

    def __init__(self) -> None:
        self.reply = Reply()
        self.streamed = False
        self.choice: int | None = None
        """The index of the choice that is being followed."""
        self.start_over()

    def start_over(self) -> None:
        self.text = bytearray()
        self.signalled: Verdict | None = None
        self.ended = False
        self.other_output = ""
        """The kind of any work besides text and tool calls: an image, audio, a hosted tool."""
        self._tools: dict[object, ToolCall] = {}

    def add_text(self, text: str) -> None:
        self.text += text.encode()
        if len(self.text) > _STREAM_TEXT_BYTES and self.streamed:
            self._shorten()

    def _shorten(self) -> None:
        answer = without_reasoning(self.text.decode(errors="ignore"))
        text = self.text if answer is None else bytearray(answer.lstrip().encode())
        if len(text) > STREAM_HEAD_BYTES + STREAM_TAIL_BYTES:
            text = text[:STREAM_HEAD_BYTES] + _GAP + text[-STREAM_TAIL_BYTES:]
        self.text = text

    def add_refusal(self, wording: Any) -> None:
        if text := as_text(wording):
            self.add_text(text)
            if not text.isspace():
                self.signal(_EXPLICIT_REFUSAL)

    def add_tool_call(self, key: object, name: Any, arguments: Any) -> None:
        """Start the call known by `key`, or add to its arguments."""
        call = self._tools.get(key)
        if call is None and len(self._tools) >= MAX_TOOL_CALLS and self.streamed:
            return
        call = call or ToolCall("")
        kept = as_text(arguments)
        if self.streamed:
            kept = (call.arguments + kept)[:_STREAM_ARGUMENT_CHARACTERS]
        self._tools[key] = ToolCall(call.name or as_name(name), kept)

    def has_tool_call(self, key: object) -> bool:
        return key in self._tools

    def identify(self, document: Document) -> None:
        reply = self.reply
        reply.id = reply.id or as_name(document.get("id"))
        reply.model = reply.model or as_name(document.get("model"))
        reply.fingerprint = reply.fingerprint or as_name(document.get("system_fingerprint"))
        if not reply.created:
            reply.created = as_count(document.get("created") or document.get("created_at")) or None

    def count_tokens(self, usage: Any, input_field: str, output_field: str) -> None:
        usage = as_object(usage)
        if (tokens := as_count(usage.get(input_field))) is not None:
            self.reply.input_tokens = tokens
        if (tokens := as_count(usage.get(output_field))) is not None:
            self.reply.output_tokens = tokens

    def finish(self, reason: Any) -> None:
        if reason := as_name(reason):
            self.ended = True
            self.reply.finish_reason = reason
            if reason not in _ORDINARY_FINISHES and (verdict := finish_verdict(reason)):
                self.signal(verdict)

    def block(self, code: Any) -> None:
        self.signal(Verdict(Outcome.BLOCKED, Signal.POLICY_CODE, as_code(code)))

    def fail(self, document: Document) -> None:
        self.signal(error_verdict(document))

    def check_for_error(self, document: Document) -> None:
        error = document.get("error")
        # Some servers send an error object with every field blank when all is well.
        if error and (type(error) is not dict or any(error.values())):
            self.fail(document)

    def signal(self, verdict: Verdict) -> None:
        """A refusal outranks a block, and a block outranks an error."""
        held = self.signalled
        if held is None or _strength(verdict) > _strength(held):
            self.signalled = verdict

    def conclude(self, problem: Verdict | None) -> Reply:
        """`problem` is what went wrong around the content. The provider's own signals beat it."""
        reply = self.reply
        reply.text = visible_text(self.text.decode(errors="ignore"))
        if self._tools:
            reply.tool_calls = tuple(self._tools.values())
        reply.verdict = self.signalled or problem or self._verdict_on_content()
        return reply

    def _verdict_on_content(self) -> Verdict | None:
        if self._tools:
            return Verdict(Outcome.ANSWERED, Signal.TOOL_CALL)
        if self.reply.text:
            return None
        if self.other_output and self.reply.finish_reason not in OUT_OF_TOKENS:
            return Verdict(Outcome.ANSWERED, Signal.TOOL_CALL, self.other_output)
        return Verdict(Outcome.UNKNOWN, Signal.EMPTY, as_code(self.reply.finish_reason))


def _strength(verdict: Verdict) -> tuple[int, bool]:
    return _RANK[verdict.outcome], bool(verdict.detail)
