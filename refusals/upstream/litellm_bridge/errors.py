"""A failure behind litellm as an OpenAI error, with the provider's own status and code."""

import re
from typing import TYPE_CHECKING, NamedTuple

from refusals.outcomes import Outcome
from refusals.wire.documents import Document, as_object, as_text, first_object
from refusals.wire.signals import error_verdict, provider_error

if TYPE_CHECKING:
    from refusals.upstream.litellm_bridge.tap import Tap

UNREACHABLE_CODE = "upstream_unreachable"
_POLICY_CODES = {Outcome.BLOCKED: "content_policy_violation", Outcome.REFUSED: "refusal"}
_MAX_MESSAGE = 1000
# After the cause, litellm gives a traceback, or advises options that cannot be set here.
_AFTER_CAUSE = re.compile(r"Traceback|To drop (?:these|unsupported)|If you want to use these")


class Failure(NamedTuple):
    status: int
    code: str
    message: str
    param: str = ""

    def body(self, key: str | None) -> Document:
        message = self.message.replace(key, "[key]") if key else self.message
        if self.status == 401:  # providers quote parts of the key here
            message = "The provider did not accept the key."
        error = {
            "message": message[:_MAX_MESSAGE],
            "type": "invalid_request_error" if self.status < 500 else "api_error",
            "param": self.param or None,
            "code": self.code or None,
        }
        return {"error": error}


def describe_failure(tap: "Tap", error: Exception | None) -> Failure:
    if tap.status >= 400:
        return _from_provider(tap)
    if tap.status >= 300:
        return Failure(502, "upstream_redirected", "The provider answered with a redirect.")
    if tap.unreachable:
        return Failure(502, UNREACHABLE_CODE, "The provider cannot be reached.")
    if tap.timed_out:
        return Failure(504, "upstream_timeout", "The provider took too long.")
    if tap.status or tap.broken:
        verdict = tap.reply.verdict
        if verdict and verdict.outcome in _POLICY_CODES:
            return Failure(400, _POLICY_CODES[verdict.outcome], f"Stopped by {verdict.detail}.")
        cause = f" ({verdict.detail})" if verdict and verdict.detail else ""
        return Failure(502, "upstream_failed", f"The provider's reply failed{cause}.")
    # Nothing was sent: litellm could not translate the request, or has no credentials.
    status = 401 if getattr(error, "status_code", None) == 401 else 400
    return Failure(status, "untranslatable_request", _AFTER_CAUSE.split(str(error))[0].strip())


def _from_provider(tap: "Tap") -> Failure:
    document = first_object(tap.error_body)
    verdict, error = error_verdict(document), document.get("error")
    message = as_text(error) or as_text((as_object(error) or document).get("message"))
    return Failure(
        tap.status,
        _POLICY_CODES.get(verdict.outcome, verdict.detail),
        message or f"The provider answered with status {tap.status}.",
        provider_error(document).param,
    )
