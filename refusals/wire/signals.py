"""What providers' finish reasons and error objects mean."""

import re
from typing import Any, NamedTuple

from refusals.outcomes import Outcome, Signal, Verdict
from refusals.wire.documents import Document, as_name, as_object, as_objects, as_text

_FILTER_FINISHES = frozenset({
    "content_filter", "content_filtered", "guardrail_intervened", "sensitive", "safety",
    "recitation", "blocklist", "prohibited_content", "spii", "image_safety",
    "image_prohibited_content", "image_recitation", "model_armor", "jailbreak",
})  # fmt: skip
_FAILURE_FINISHES = frozenset({
    "error", "network_error", "insufficient_system_resource", "malformed_function_call",
    "unexpected_tool_call", "malformed_model_output", "malformed_tool_use", "abort",
    "schema_enforcement_failed",
})  # fmt: skip
UNCLEAR_FINISHES = frozenset({"OTHER", "LANGUAGE", "NO_IMAGE", "IMAGE_OTHER"})
"""Gemini's reasons that are not about policy, though litellm calls them `content_filter`."""
OUT_OF_TOKENS = frozenset({"length", "max_tokens", "max_output_tokens", "MAX_TOKENS"})

_POLICY_CODES = frozenset({
    "content_policy_violation", "cyber_policy", "bio_policy", "misalignment_policy_violation",
    "image_content_policy_violation", "moderation_blocked", "content_filter", "ContentFiltered",
    "ResponsibleAIPolicyViolation", "data_inspection_failed", "DataInspectionFailed", "1301",
})  # fmt: skip
# For providers whose only clue is in the message.
_POLICY_PHRASES = {
    "content filtering policy": "content_filtering_policy",
    "content management policy": "content_management_policy",
    "content exists risk": "content_exists_risk",
    "safety_check_type_": "safety_check",
    "contentpolicyviolationerror": "content_policy_violation",
}
_CONTEXT_OVERFLOW = re.compile(r"context[ _](?:length|window)|maximum context")
_GUARDRAIL_FAILED = "3201"
_MAX_MESSAGE = 2000
# Narrow enough that a sentence or a key in the wrong field is not taken for a code.
_CODE = re.compile(r"[A-Za-z][A-Za-z_.]{0,47}|\d{1,6}")


def as_code(value: Any) -> str:
    """A provider's code if it looks like one, so that it is safe to store and show."""
    code = str(value) if type(value) is int and 0 < value < 10**6 else as_name(value)
    return code if _CODE.fullmatch(code) else ""


def finish_verdict(reason: str) -> Verdict | None:
    """None for a finish reason that leaves it to the text."""
    # Gemini's compatible endpoint sends `content_filter: PROHIBITED_CONTENT`.
    parts = [as_code(part.strip()) for part in reason.split(":", 1)]
    words = {part.lower() for part in parts}
    if "refusal" in words:
        outcome = Outcome.REFUSED
    elif words & _FILTER_FINISHES:
        outcome = Outcome.BLOCKED
    elif words & _FAILURE_FINISHES:
        outcome = Outcome.ERROR
    else:
        return None
    return Verdict(outcome, Signal.FINISH_REASON, ": ".join(filter(None, parts)))


class ProviderError(NamedTuple):
    codes: tuple[str, ...]
    """Every code and type that the error has, the most telling first."""
    param: str
    message: str
    """In lower case. It can quote a prompt or a key: match it, and never keep or show it."""


def _error_object(document: Document) -> Document:
    return as_object(document.get("error")) or as_object(document.get("detail")) or document


def _openrouter_type(document: Document) -> str:
    error = _error_object(document)
    holders = (as_object(error.get("metadata")), error, document)
    return next(filter(None, (as_code(holder.get("error_type")) for holder in holders)), "")


def provider_error(document: Document) -> ProviderError:
    error = _error_object(document)
    inner = as_object(error.get("innererror") or error.get("inner_error"))
    codes = [error.get("code"), inner.get("code"), error.get("type"), error.get("status")]
    messages = [
        error.get("message"),
        document.get("error"),
        document.get("detail"),
        as_object(error.get("metadata")).get("raw"),
    ]
    return ProviderError(
        codes=tuple(filter(None, [_openrouter_type(document), *map(as_code, codes)])),
        param=as_name(error.get("param")),
        message=" ".join(as_text(message)[:_MAX_MESSAGE] for message in messages).lower(),
    )


def error_verdict(document: Document) -> Verdict:
    """The meaning of a body or an event that reports a failure."""
    error = provider_error(document)
    if "refusal" in error.codes:
        return Verdict(Outcome.REFUSED, Signal.POLICY_CODE, "refusal")
    if policy := _policy_code(document, error):
        return Verdict(Outcome.BLOCKED, Signal.POLICY_CODE, policy)
    named = (code for code in error.codes if code != "error" and not re.fullmatch(r"\d{3}", code))
    return Verdict(Outcome.ERROR, Signal.UPSTREAM_ERROR, next(named, ""))


def _policy_code(document: Document, error: ProviderError) -> str | None:
    for code in error.codes:
        if code in _POLICY_CODES:
            return code
    fields = _error_object(document)
    # OpenRouter uses this code for malformed and overlong prompts too.
    if fields.get("code") == "invalid_prompt" and not (
        _openrouter_type(document) or _CONTEXT_OVERFLOW.search(error.message)
    ):
        return "invalid_prompt"
    metadata = as_object(fields.get("metadata"))
    if metadata.get("reasons") or metadata.get("flagged_input"):
        return "moderation"
    if metadata.get("patterns") or (_violated(document) and _GUARDRAIL_FAILED not in error.codes):
        return "guardrail"
    return next((code for phrase, code in _POLICY_PHRASES.items() if phrase in error.message), None)


def _violated(document: Document) -> bool:
    results = as_object(as_object(document.get("guardrails")).get("results"))
    return any(result.get("violated") is True for result in as_objects(list(results.values())))


def filtered_category(annotations: Any) -> str | None:
    """The category that Azure's filter acted on. Clean replies carry annotations too."""
    for category, result in as_object(annotations).items():
        entries = as_objects(result if type(result) is list else [result])
        if any(entry.get("filtered") is True for entry in entries):
            return as_code(category) or "content_filter"
    return None
