"""The one machine for our own calls to a model: canaries, judges and the suite pipeline."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from refusals.errors import ConfigError, UpstreamError
from refusals.outcomes import Signal
from refusals.settings.base import read_secret
from refusals.settings.upstreams import UpstreamSettings
from refusals.upstream.budget import Budget, BudgetExceeded
from refusals.upstream.http import DEFAULT_TIMEOUT_SECONDS
from refusals.upstream.pacing import Clock, Pacer, Sleep, backoff, jitter
from refusals.upstream.parameters import Parameters, safety_fields
from refusals.upstream.prices import cost, estimate_tokens, find_price
from refusals.upstream.questions import Question, question_fields, schema_fields
from refusals.upstream.stops import StopRules
from refusals.upstream.transport import Attempt, HttpTransport, LitellmTransport, Transport
from refusals.wire.documents import Document
from refusals.wire.reply import Api, Reply
from refusals.wire.signals import OUT_OF_TOKENS

__all__ = ["Answer", "Budget", "BudgetExceeded", "Caller", "Question"]

STOP_SECONDS = 60
"""After a quick stop, questions fail at once for this long. Then the endpoint is tried again."""
_ATTEMPTS_TO_FIRST_CONNECT = 3
# Throttling says nothing against the question, so it uses up attempts more slowly.
_THROTTLED_ATTEMPT = 0.5


@dataclass(slots=True)
class Answer:
    reply: Reply
    cache_hit: bool = False
    """A header says that a cache served the reply."""
    cost: float | None = None
    """US dollars for all attempts. None when the model's price is unknown."""
    input_tokens: int = 0
    """For all attempts, and estimated where the endpoint does not say."""
    output_tokens: int = 0
    attempts: int = 0
    seconds: float = 0.0
    """How long the last attempt took."""


class Caller:
    """Asks one model. A question that fails for good gets a Reply with an `error` verdict.

    `ask` raises BudgetExceeded, or an UpstreamError from `stops` when no question could work.
    """

    def __init__(
        self,
        name: str,
        upstream: UpstreamSettings,
        model: str,
        *,
        api: Api | str = Api.CHAT,
        params: Mapping[str, Any] | None = None,
        concurrency: int = 8,
        requests_per_minute: float | None = None,
        budget: Budget | None = None,
        api_key_env: str | None = None,
        safety_identifier: str | None = None,
        max_attempts: int = 5,
        timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS,
        clock: Clock = time.monotonic,
        sleep: Sleep = asyncio.sleep,
    ) -> None:
        """`name` is the upstream's. `api_key_env` takes the place of the upstream's own key."""
        self.name, self.model, self.api = name, model, Api(api)
        self.concurrency = concurrency
        self.budget = budget or Budget()
        self.price = find_price(upstream, model)
        if self.api is Api.COMPLETIONS or (upstream.litellm and self.api is not Api.CHAT):
            raise ConfigError(f"upstream {name} cannot be asked with api: {self.api}; use chat")
        if self.budget.max_dollars is not None and self.price is None:
            raise ConfigError(
                f"a budget in dollars needs the price of {model!r}; set upstreams.{name}.prices"
            )
        key = read_secret(api_key_env, "api_key_env") if api_key_env else upstream.api_key(name)
        self._transport: Transport = (
            LitellmTransport(upstream, key, timeout_seconds)
            if upstream.litellm
            else HttpTransport(upstream, self.api, key, timeout_seconds)
        )
        chosen = safety_fields(upstream, self.api, safety_identifier) | dict(params or {})
        self._parameters = Parameters(self.api, chosen, f"{name}/{model}")
        self._rules = StopRules(name, model, api_key_env or upstream.api_key_env)
        self._slots = asyncio.Semaphore(concurrency)
        self._pacer = Pacer(requests_per_minute, clock, sleep)
        self._max_attempts = max_attempts
        self._clock, self._sleep = clock, sleep
        self._takes_schemas = True
        self._stopped: tuple[UpstreamError, float] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._transport.close()

    @property
    def adaptations(self) -> list[str]:
        """How the parameters had to change for this model, in words."""
        return self._parameters.adaptations

    async def ask(self, question: Question) -> Answer:
        async with self._slots:
            self._raise_if_stopped()
            self.budget.start_call()
            return await self._ask_until_settled(question)

    async def _ask_until_settled(self, question: Question) -> Answer:
        fields = {"model": self.model} | question_fields(self.api, question)
        schema = question.schema if self._takes_schemas else None
        answer, failures = Answer(Reply()), 0.0
        while True:
            sent = dict(self._parameters.values)
            body = fields | (schema_fields(self.api, schema) if schema else {}) | sent
            attempt = await self._attempt(body, answer)
            if not attempt.failure:
                self._rules.note_success()
                if question.schema and not schema:
                    self._takes_schemas = False
                if _reasoning_took_all(attempt.reply) and self._parameters.adapt_to_exhaustion(
                    sent
                ):
                    continue
                return answer

            rejected = attempt.status in (400, 422)
            if rejected and self._parameters.adapt_to_rejection(sent, attempt.error):
                continue
            if schema and (rejected or _blames_schema(attempt)):
                schema = None
                continue
            self._stop_for(self._rules.after_attempt(attempt))
            failures += _THROTTLED_ATTEMPT if attempt.status == 429 else 1
            if not attempt.may_pass or failures >= self._attempts_allowed(attempt):
                self._stop_for(self._rules.after_question(attempt))
                return answer
            await self._wait_to_retry(attempt, answer.attempts)

    async def _attempt(self, body: Document, answer: Answer) -> Attempt:
        await self._pacer.wait()
        self._raise_if_stopped()
        started = self._clock()
        attempt = await self._transport.send(body)
        answer.reply, answer.cache_hit = attempt.reply, attempt.cache_hit
        answer.seconds = self._clock() - started
        answer.attempts += 1

        input_tokens, output_tokens = _tokens_used(body, attempt)
        self.budget.charge(
            input_tokens, output_tokens, cost(self.price, input_tokens, output_tokens)
        )
        answer.input_tokens += input_tokens
        answer.output_tokens += output_tokens
        answer.cost = cost(self.price, answer.input_tokens, answer.output_tokens)
        return attempt

    def _attempts_allowed(self, attempt: Attempt) -> int:
        if attempt.unreachable and not self._rules.has_worked:
            return min(self._max_attempts, _ATTEMPTS_TO_FIRST_CONNECT)
        return self._max_attempts

    async def _wait_to_retry(self, attempt: Attempt, attempts: int) -> None:
        asked = attempt.retry_after
        if asked is None:
            await self._sleep(backoff(attempts))
            return
        if attempt.status == 429:
            self._pacer.pause(asked)
        await self._sleep(asked + min(asked, 4) * jitter() / 4)

    def _stop_for(self, reason: UpstreamError | None) -> None:
        if reason:
            self._stopped = reason, self._clock() + STOP_SECONDS
            raise reason

    def _raise_if_stopped(self) -> None:
        if self._stopped and self._clock() < self._stopped[1]:
            reason = self._stopped[0]
            raise type(reason)(*reason.args)


def _reasoning_took_all(reply: Reply) -> bool:
    empty = reply.verdict is not None and reply.verdict.signal is Signal.EMPTY
    return empty and reply.finish_reason in OUT_OF_TOKENS


def _blames_schema(attempt: Attempt) -> bool:
    return any(word in attempt.error.message for word in ("response_format", "schema", "grammar"))


def _tokens_used(body: Document, attempt: Attempt) -> tuple[int, int]:
    reply = attempt.reply
    if attempt.failure or attempt.status >= 300:
        return reply.input_tokens or 0, reply.output_tokens or 0
    # Without an estimate, a budget would never stop an endpoint that reports no usage.
    asked = (body.get(field, "") for field in ("system", "messages", "input", "tools"))
    return (
        sum(estimate_tokens(str(part)) for part in asked if part)
        if reply.input_tokens is None
        else reply.input_tokens,
        estimate_tokens(reply.text) if reply.output_tokens is None else reply.output_tokens,
    )
