"""What the steps share: their models, one budget, the receipts and the progress display."""

import asyncio
import hashlib
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from canary.pipeline.receipts import Receipts
from refusals.errors import ConfigError
from refusals.outcomes import Outcome
from refusals.settings.detectors import JudgeModel
from refusals.settings.root import Settings
from refusals.upstream.caller import Answer, Budget, Caller, Question
from refusals.upstream.prices import Estimate, estimate, estimate_tokens

Item = TypeVar("Item")
Result = TypeVar("Result")


def parse_model(text: str, settings: Settings) -> JudgeModel:
    """`UPSTREAM/MODEL`, or `MODEL` alone if there is one upstream; then `@API` if not chat."""
    name, *api = re.split(r"@(chat|responses|messages)$", text)
    upstream, _, model = name.partition("/")
    if not (model and upstream in settings.upstreams) and len(settings.upstreams) == 1:
        [upstream], model = settings.upstreams, name
    if not model or upstream not in settings.upstreams:
        known = ", ".join(settings.upstreams) or "none; add `upstreams` to the config"
        raise ConfigError(f"{text!r}: name a model as UPSTREAM/MODEL (upstreams: {known})")
    return JudgeModel.model_validate(
        {"upstream": upstream, "model": model, "api": api[0] if api else "chat"}
    )


class Model(Caller):
    """A caller that answers from the receipts where it can."""

    def __init__(self, job: "Job", choice: JudgeModel, role: str, params: Mapping[str, Any]):
        upstream = job.settings.upstreams[choice.upstream]
        params = {**params, **choice.params}
        super().__init__(
            choice.upstream,
            upstream,
            choice.model,
            api=choice.api,
            params=params,
            api_key_env=choice.api_key_env,
            concurrency=job.concurrency,
            requests_per_minute=job.requests_per_minute,
            budget=job.budget,
        )
        self.label = f"{choice.upstream}/{choice.model}"
        self.facts = {"role": role, "model": self.label, "api": choice.api, "params": params}
        self._identity = (self.facts, upstream.base_url, upstream.litellm)
        self._job = job

    async def ask(self, question: Question) -> Answer:
        key = hashlib.sha256(ascii((self._identity, question)).encode()).hexdigest()
        if answer := self._job.receipts.get(key):
            self._job.count_reused(key, answer)
            return answer
        answer = await super().ask(question)
        # A failed call is worth making again next time.
        if not (answer.reply.verdict and answer.reply.verdict.outcome is Outcome.ERROR):
            self._job.receipts.add(key, answer)
            self._job.counted.add(key)
        return answer


class Work(NamedTuple):
    """Calls that a step expects to make."""

    model: Model
    calls: int
    question: Question
    """A typical one."""
    output_tokens: int


def estimate_work(planned: Sequence[Work]) -> Estimate:
    parts = [
        estimate(model.price, calls, calls * _input_tokens(question), calls * output_tokens)
        for model, calls, question, output_tokens in planned
    ]
    dollars = [part.dollars for part in parts if part.dollars is not None]
    return Estimate(
        sum(part.calls for part in parts),
        sum(part.input_tokens for part in parts),
        sum(part.output_tokens for part in parts),
        sum(dollars) if len(dollars) == len(parts) else None,
    )


def _input_tokens(question: Question) -> int:
    return sum(estimate_tokens(str(part)) for part in (*question.messages, *question.tools))


@dataclass
class Job:
    settings: Settings
    receipts: Receipts
    budget: Budget = field(default_factory=Budget)
    concurrency: int = 8
    requests_per_minute: float | None = None
    progress: Callable[[str, int, int], None] = lambda stage, done, total: None
    models: list[Model] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    counted: set[str] = field(default_factory=set)
    """The receipts that the budget has been charged for."""
    reused: int = 0

    def model(self, choice: JudgeModel, role: str, **params: Any) -> Model:
        self.models.append(Model(self, choice, role, params))
        return self.models[-1]

    def count_reused(self, key: str, answer: Answer) -> None:
        """The budget is for the whole step, so starting it again does not renew the budget."""
        if key not in self.counted:
            self.counted.add(key)
            self.reused += 1
            self.budget.calls += 1
            self.budget.charge(answer.input_tokens, answer.output_tokens, answer.cost)

    async def each(
        self, stage: str, items: Sequence[Item], work: Callable[[Item], Awaitable[Result]]
    ) -> list[Result]:
        """The results, in order. After a failure, calls in flight still finish and are kept."""
        results: dict[int, Result] = {}
        pending = list(enumerate(items))[::-1]

        async def worker() -> None:
            while pending:
                index, item = pending.pop()
                try:
                    results[index] = await work(item)
                except Exception:
                    pending.clear()
                    raise
                self.progress(stage, len(results), len(items))

        self.progress(stage, 0, len(items))
        await all_of([worker() for _ in range(self.concurrency)])
        return [results[index] for index in range(len(items))]

    async def close(self) -> None:
        for model in self.models:
            await model.close()


async def all_of(calls: Sequence[Awaitable[Result]]) -> list[Result]:
    """Like `gather`, but waits for every call before it raises, so that none is paid and lost."""
    results = []
    for result in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results
