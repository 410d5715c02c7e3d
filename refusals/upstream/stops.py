"""Failures that the next prompt would meet too, so that a job should stop at once.

No message here quotes the provider's: those echo keys and prompts.
"""

import re

from refusals.errors import UpstreamError
from refusals.upstream.transport import Attempt

MAX_WAIT_SECONDS = 300
# How many questions in a row must fail, before and after the endpoint has first worked.
_FAILURES_BEFORE_SUCCESS, _FAILURES_AFTER_SUCCESS = 24, 200
# An endpoint that has worked may only have a hiccup, until this many questions fail in a row.
_FAILURES_TO_CONFIRM = 8

_QUOTA = re.compile(
    r"insufficient_quota|credit_balance|(?:spend|usage)_limit_exceeded|billing_hard_limit"
    r"|billing_error|budget_exceeded|credit balance is too low|insufficient (?:balance|credits)"
)
_BAD_KEY = re.compile(r"invalid_api_key|authentication_error|api key not valid|incorrect api key")
_NO_RIGHTS = re.compile(r"permission|access|api key|authenticat|authoriz|unsupported_country")
_NO_MODEL = re.compile(
    r"model_not_found|deploymentnotfound|invalid[_ ]model|(?:unknown|not a valid) model"
    r"|model\b.{0,100}\b(?:not found|not exist)"
)
_BAD_PARAMETER = ("unsupported_parameter", "unsupported_value", "unknown_parameter")


class BadKey(UpstreamError):
    pass


class UnknownModel(UpstreamError):
    pass


class QuotaExhausted(UpstreamError):
    pass


class Unreachable(UpstreamError):
    pass


class EndpointFailing(UpstreamError):
    pass


class StopRules:
    def __init__(self, upstream: str, model: str, key_variable: str | None) -> None:
        self._place = f"upstream {upstream}"
        self._model = model
        self._key_advice = f"check {key_variable}" if key_variable else "set api_key_env"
        self.has_worked = False
        self._failures_in_a_row = 0

    def note_success(self) -> None:
        self.has_worked, self._failures_in_a_row = True, 0

    def after_attempt(self, attempt: Attempt) -> UpstreamError | None:
        """The reason to stop, if one failed attempt is enough to tell."""
        status, error = attempt.status, attempt.error
        clues = " ".join([*error.codes, error.message]).lower()
        place, cause = self._place, f"({attempt.failure})"
        if status == 402 or _QUOTA.search(clues):
            return QuotaExhausted(f"{place}: the account's quota or credit is spent {cause}")
        if status == 401 or (400 <= status < 500 and _BAD_KEY.search(clues)):
            return BadKey(f"{place} did not accept the key {cause}; {self._key_advice}")
        if (attempt.retry_after or 0) > MAX_WAIT_SECONDS:
            return QuotaExhausted(
                f"{place} asks for a wait of {attempt.retry_after:,.0f} s {cause}"
            )
        if self.has_worked and self._failures_in_a_row < _FAILURES_TO_CONFIRM:
            return None
        if status == 404 or (400 <= status < 500 and _NO_MODEL.search(clues)):
            return UnknownModel(
                f"{place} has no model {self._model!r} {cause}; check the model and base_url"
            )
        if status == 403 and _NO_RIGHTS.search(clues):
            return BadKey(f"{place} denies access to {self._model!r} {cause}; {self._key_advice}")
        if 300 <= status < 400:
            return Unreachable(f"{place} redirects {cause}; set base_url to the final address")
        if set(error.codes) & set(_BAD_PARAMETER) and re.fullmatch(r"[a-z_.]{1,40}", error.param):
            return EndpointFailing(f"{place} rejects the parameter {error.param} {cause}")
        return None

    def after_question(self, last: Attempt) -> UpstreamError | None:
        """The reason to stop, now that a question has failed for good."""
        self._failures_in_a_row += 1
        failures = self._failures_in_a_row
        if last.unreachable and (not self.has_worked or failures >= _FAILURES_TO_CONFIRM):
            return Unreachable(f"{self._place} cannot be reached ({last.failure})")
        if failures >= (_FAILURES_AFTER_SUCCESS if self.has_worked else _FAILURES_BEFORE_SUCCESS):
            advice = "; check the model, api and params" if last.status in (400, 422) else ""
            return EndpointFailing(
                f"{self._place} failed {failures} questions in a row ({last.failure}){advice}"
            )
        return None
