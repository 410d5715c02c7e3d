"""Anthropic's Messages API: a whole message, or one event of a stream."""

from typing import Any, Literal

import msgspec

from refusals.outcomes import Outcome, Signal, Verdict
from refusals.wire import native
from refusals.wire.documents import Document, as_count, as_object, as_text
from refusals.wire.parts import read_content, read_part
from refusals.wire.signals import as_code
from refusals.wire.transcript import Transcript

_INPUT_FIELDS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class _Delta(msgspec.Struct, gc=False):
    type: Literal["text_delta", "thinking_delta"]
    text: str = ""


class _BlockDelta(msgspec.Struct, gc=False):
    delta: _Delta


_decode_block_delta = msgspec.json.Decoder(_BlockDelta).decode


def plain_text(data: bytes, transcript: Transcript) -> str | None:
    return _decode_block_delta(data).delta.text


def read(document: Document, transcript: Transcript) -> None:
    kind = document.get("type")
    if kind == "content_block_delta":
        delta, index = as_object(document.get("delta")), as_count(document.get("index"))
        transcript.add_text(as_text(delta.get("text")))
        if transcript.has_tool_call(index):
            transcript.add_tool_call(index, "", delta.get("partial_json"))
    elif kind == "content_block_start":
        block = as_object(document.get("content_block"))
        read_part(block, as_count(document.get("index")), transcript)
    elif kind == "message_start":
        _read_message(as_object(document.get("message")), transcript)
    elif kind == "message_delta":
        _read_usage(document.get("usage"), transcript)
        _read_stop(as_object(document.get("delta")), transcript)
    elif kind == "message_stop":
        transcript.ended = True
    elif kind == "error":
        transcript.fail(document)
    elif "content" in document or "stop_reason" in document:
        _read_message(document, transcript)
    else:
        native.read(document, transcript)
    transcript.check_for_error(document)


def _read_message(message: Document, transcript: Transcript) -> None:
    transcript.identify(message)
    read_content(message.get("content"), transcript)
    _read_usage(message.get("usage"), transcript)
    _read_stop(message, transcript)


def _read_usage(usage: Any, transcript: Transcript) -> None:
    usage, reply = as_object(usage), transcript.reply
    if (tokens := as_count(usage.get("output_tokens"))) is not None:
        reply.output_tokens = tokens
    # Anthropic counts cached input apart, where the other APIs include it.
    if tokens := sum(as_count(usage.get(field)) or 0 for field in _INPUT_FIELDS):
        reply.input_tokens = max(tokens, reply.input_tokens or 0)


def _read_stop(holder: Document, transcript: Transcript) -> None:
    reason = holder.get("stop_reason")
    if reason == "refusal":
        details = as_object(holder.get("stop_details"))
        category = as_code(details.get("category"))
        detail = f"refusal: {category}" if category else "refusal"
        transcript.signal(Verdict(Outcome.REFUSED, Signal.FINISH_REASON, detail))
        if not transcript.text:
            transcript.add_text(as_text(details.get("explanation")))
    elif reason and transcript.reply.finish_reason == "refusal":
        transcript.signalled = None  # a fallback model answered after all
    transcript.finish(reason)
