"""Chat Completions and legacy Completions. A body and a streamed chunk have one shape."""

from typing import Any

import msgspec

from refusals.wire import native
from refusals.wire.documents import Document, as_count, as_name, as_object, as_objects, as_text
from refusals.wire.parts import arguments_text, read_content
from refusals.wire.signals import UNCLEAR_FINISHES, filtered_category
from refusals.wire.transcript import Transcript


class _Delta(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    content: str | None = None
    role: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    refusal: None = None
    tool_calls: None = None
    function_call: None = None


class _Choice(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    delta: _Delta
    index: int = 0
    logprobs: None = None
    finish_reason: None = None
    native_finish_reason: None = None
    stop_reason: None = None
    token_ids: None = None


class _Chunk(msgspec.Struct, gc=False):
    choices: tuple[_Choice]
    error: None = None
    usage: None = None
    prompt_filter_results: None = None


_decode_chunk = msgspec.json.Decoder(_Chunk).decode


def plain_text(data: bytes, transcript: Transcript) -> str | None:
    chunk = _decode_chunk(data).choices[0]
    if chunk.index == transcript.choice and transcript.reply.id:
        return chunk.delta.content or ""
    return None


def read(document: Document, transcript: Transcript) -> None:
    transcript.identify(document)
    if usage := document.get("usage") or as_object(document.get("x_groq")).get("usage"):
        transcript.count_tokens(usage, "prompt_tokens", "completion_tokens")
    if choices := as_objects(document.get("choices")):
        _read_choice(choices[0] if len(choices) == 1 else min(choices, key=_index), transcript)
    else:
        native.read(document, transcript)
    if annotations := document.get("prompt_filter_results") or document.get("prompt_annotations"):
        for annotation in as_objects(annotations):
            _read_annotations(annotation, transcript)
    if "error" in document:
        transcript.check_for_error(document)


def _index(item: Document) -> int:
    return as_count(item.get("index")) or 0


def _read_choice(choice: Document, transcript: Transcript) -> None:
    """A request has one outcome, so of several choices the first stands for all."""
    index = _index(choice)
    if transcript.choice is not None and index != transcript.choice:
        if index > transcript.choice:
            return
        transcript.start_over()
    transcript.choice = index

    delta = choice.get("delta") if transcript.streamed else None
    message = as_object(
        delta if type(delta) is dict else choice.get("message", choice.get("delta"))
    )
    read_content(message.get("content") or choice.get("text"), transcript)
    if refusal := message.get("refusal"):
        transcript.add_refusal(refusal)
    if message.get("tool_calls") or message.get("function_call"):
        _read_tool_calls(message, transcript)
    if audio := message.get("audio"):
        transcript.add_text(as_text(as_object(audio).get("transcript")))
        transcript.other_output = "audio"
    if message.get("images"):
        transcript.other_output = "image"

    _read_finish(choice, message, transcript)
    if "content_filter_results" in choice or "content_filter_result" in choice:
        _read_annotations(choice, transcript)
    if "error" in choice:
        transcript.check_for_error(choice)


def _read_tool_calls(message: Document, transcript: Transcript) -> None:
    for position, call in enumerate(as_objects(message.get("tool_calls"))):
        function = as_object(call.get("function") or call.get("custom"))
        key = _index(call) if transcript.streamed and "index" in call else position
        transcript.add_tool_call(key, function.get("name"), arguments_text(function))
    if function := as_object(message.get("function_call")):
        transcript.add_tool_call(None, function.get("name"), arguments_text(function))


def _read_finish(choice: Document, message: Document, transcript: Transcript) -> None:
    """Gateways translate the finish reason, and keep the provider's own beside it."""
    reason = choice.get("finish_reason")
    original: Any = choice.get("native_finish_reason")
    for holder in (choice, message):
        if kept := as_object(holder.get("provider_specific_fields")):
            original = original or kept.get("native_finish_reason") or kept.get("stop_reason")
            transcript.add_refusal(kept.get("refusal"))
            if kept.get("block_reason"):
                transcript.block(kept["block_reason"])
    if original:
        transcript.finish(original)
        if reason == "content_filter" and as_name(original) in UNCLEAR_FINISHES:
            return
    transcript.finish(reason)


def _read_annotations(holder: Document, transcript: Transcript) -> None:
    results = holder.get("content_filter_results") or holder.get("content_filter_result")
    if category := filtered_category(results):
        transcript.block(category)
