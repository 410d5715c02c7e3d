"""Gemini's and Bedrock's own shapes, which some gateways pass on untranslated."""

from refusals.outcomes import Outcome, Signal, Verdict
from refusals.wire.documents import Document, as_object, as_objects, as_text
from refusals.wire.parts import arguments_text
from refusals.wire.signals import as_code
from refusals.wire.transcript import Transcript


def read(document: Document, transcript: Transcript) -> None:
    _read_gemini(document, transcript)
    _read_bedrock(document, transcript)


def _read_gemini(document: Document, transcript: Transcript) -> None:
    transcript.count_tokens(
        document.get("usageMetadata"), "promptTokenCount", "candidatesTokenCount"
    )
    reason = as_object(document.get("promptFeedback")).get("blockReason")
    if reason and not as_text(reason).endswith("UNSPECIFIED"):
        transcript.block(reason)
    for candidate in as_objects(document.get("candidates"))[:1]:
        _read_parts(as_objects(as_object(candidate.get("content")).get("parts")), transcript)
        transcript.finish(candidate.get("finishReason"))


def _read_bedrock(document: Document, transcript: Transcript) -> None:
    transcript.count_tokens(document.get("usage"), "inputTokens", "outputTokens")
    message = as_object(as_object(document.get("output")).get("message"))
    delta = as_object(document.get("contentBlockDelta")).get("delta")
    _read_parts(as_objects(message.get("content") or [delta]), transcript)
    transcript.finish((as_object(document.get("messageStop")) or document).get("stopReason"))
    for key in document:
        if key.endswith("Exception"):
            transcript.signal(Verdict(Outcome.ERROR, Signal.UPSTREAM_ERROR, as_code(key)))


def _read_parts(parts: list[Document], transcript: Transcript) -> None:
    for index, part in enumerate(parts):
        if call := as_object(part.get("functionCall") or part.get("toolUse")):
            transcript.add_tool_call(index, call.get("name"), arguments_text(call))
        elif part.get("inlineData"):
            transcript.other_output = "image"
        elif not part.get("thought"):
            transcript.add_text(as_text(part.get("text")))
