"""The Responses API: a whole response, or one event of a stream."""

from typing import Literal

import msgspec

from refusals.wire.documents import Document, as_count, as_object, as_objects, as_text
from refusals.wire.parts import read_content, read_part
from refusals.wire.transcript import Transcript

LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed", "response.done")
_TEXT_DELTAS = ("response.output_text.delta", "response.output_audio_transcript.delta")


class _TextDelta(msgspec.Struct, gc=False):
    type: Literal["response.output_text.delta"]
    delta: str


_decode_text_delta = msgspec.json.Decoder(_TextDelta).decode


def plain_text(data: bytes, transcript: Transcript) -> str | None:
    return _decode_text_delta(data).delta


def read(document: Document, transcript: Transcript) -> None:
    kind = as_text(document.get("type"))
    if kind in _TEXT_DELTAS:
        transcript.add_text(as_text(document.get("delta")))
    elif kind == "response.refusal.delta":
        transcript.add_refusal(document.get("delta"))
    elif kind == "response.refusal.done" and not transcript.signalled:
        transcript.add_refusal(document.get("refusal"))
    elif kind == "response.output_item.done":
        _read_finished_item(document, transcript)
    elif kind in ("error", "response.error"):
        transcript.fail(document)
    elif kind in LAST_EVENTS:
        _read_response(as_object(document.get("response")), kind.partition(".")[2], transcript)
        transcript.check_for_error(document)
    elif "response" in document:
        transcript.identify(as_object(document["response"]))
    elif kind in ("", "response"):
        _read_response(document, as_text(document.get("status")), transcript)
    else:
        transcript.check_for_error(document)


def _read_finished_item(event: Document, transcript: Transcript) -> None:
    item, index = as_object(event.get("item")), as_count(event.get("output_index"))
    # A message repeats its deltas, unless the server sent none.
    if item.get("type") != "message" or not transcript.text:
        _read_item(item, index, transcript)


def _read_item(item: Document, index: int | None, transcript: Transcript) -> None:
    if item.get("type", "message") == "message":
        if transcript.text:
            transcript.add_text("\n")
        read_content(item.get("content"), transcript)
    elif not transcript.has_tool_call(index):
        read_part(item, index, transcript)


def _read_response(response: Document, status: str, transcript: Transcript) -> None:
    transcript.identify(response)
    transcript.count_tokens(response.get("usage"), "input_tokens", "output_tokens")
    items = as_objects(response.get("output"))
    if any(item.get("type") == "message" and item.get("content") for item in items):
        transcript.text.clear()  # the last event repeats the whole text
    for index, item in enumerate(items):
        _read_item(item, index, transcript)

    transcript.finish(as_object(response.get("incomplete_details")).get("reason") or status)
    if any(entry.get("blocked") is True for entry in as_objects(response.get("content_filters"))):
        transcript.block("content_filter")
    if status == "failed":
        transcript.fail({key: response.get(key) for key in ("error", "error_type")})
    else:
        transcript.check_for_error(response)
