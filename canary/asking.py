"""Asks a run's prompts, and stores and judges the replies as they come."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from canary.baseline import run_ids
from canary.journal import Journal
from canary.measures import Measure
from canary.plan import Plan
from canary.replays import SeenReplies, Stamp
from canary.store import baselines, replies, runs
from canary.store.replies import Findings, StoredReply
from canary.suites.agents import tool_verdict
from refusals.detect.interface import Detector, Exchange
from refusals.errors import RefusalwatchError, StoreError, UpstreamError
from refusals.outcomes import Verdict
from refusals.store.database import Database
from refusals.store.engine import Lock
from refusals.upstream.caller import Answer, Caller, Question

OnProgress = Callable[[int, int], None]
"""Takes the calls done and the calls planned."""

_CHECK_IN_SECONDS = 0.5
# Each filing has a fixed cost, and holds up the workers' commits while it lasts.
_FILING_SECONDS = 2.0
_RUNS_TO_REMEMBER = 4
_LARGEST_INTEGER = 2**62


class Cancelled(RefusalwatchError):
    pass


@dataclass
class Asker:
    database: Database
    plan: Plan
    run_id: str
    lock: Lock
    caller: Caller
    detector: Detector
    on_progress: OnProgress | None = None

    def __post_init__(self) -> None:
        self._journal = Journal(self.database, self.run_id)
        self._seen = SeenReplies()
        self._done = self._total = 0
        self._stop: UpstreamError | None = None

    async def catch_up(self) -> None:
        """Take in what earlier runs saw, and what this one did before it was killed."""
        await self._file_journal()
        await asyncio.to_thread(self._remember_earlier_replies)
        usage = await asyncio.to_thread(replies.usage, self.database, self.run_id)
        self.caller.budget.dollars = usage.cost_dollars or 0.0

    async def findings(self, attempt: int = 1) -> Findings:
        return await asyncio.to_thread(
            replies.findings, self.database, self.run_id, self.detector.id, attempt
        )

    async def ask(self, prompts: Sequence[tuple[str, str]], attempt: int = 1) -> None:
        """Ask those that have no reply yet. Raises Cancelled, or UpstreamError for a quick stop."""
        answered = set(await self.findings(attempt))
        todo = [prompt for prompt in prompts if prompt not in answered]
        self._total += len(prompts)
        self._done += len(prompts) - len(todo)
        self._report_progress()
        if not todo:
            return
        queue, finished = iter(todo), asyncio.Event()

        async def work() -> None:
            workers = min(self.plan.canary.concurrency, len(todo))
            await together(*(self._work(queue, attempt) for _ in range(workers)))
            finished.set()

        try:
            await together(
                work(),
                _until(finished, self._file_journal, _FILING_SECONDS),
                _until(finished, self.check_in, _CHECK_IN_SECONDS),
            )
        except Cancelled:
            await self._file_journal()
            raise
        finally:
            await self._journal.flush()
        await self._file_journal()
        if self._stop:
            raise self._stop

    async def _work(self, queue: Iterator[tuple[str, str]], attempt: int) -> None:
        for suite, key in queue:
            if self._stop:
                return
            case, asked_at = self.plan.suites[suite][key], time.time()
            try:
                answer = await self.caller.ask(Question(self.plan.messages(case), case.tools))
            except UpstreamError as error:
                # Not raised yet: the other workers' calls are paid for, so they may finish.
                self._stop = self._stop or error
                return
            stored = self._to_stored(suite, key, attempt, answer)
            stored.cached = self._is_replay(stored, asked_at) or answer.cache_hit
            await self._journal.write(stored)
            self._done += 1
            self._report_progress()

    def _is_replay(self, reply: StoredReply, asked_at: float) -> bool:
        if not reply.response_id or reply.created is None:
            return False
        length = len(reply.text or "") + len(reply.tool_calls)
        stamp = Stamp(reply.case_key, reply.response_id, reply.created, length)
        return self._seen.is_replay(stamp, asked_at)

    def _to_stored(self, suite: str, key: str, attempt: int, answer: Answer) -> StoredReply:
        case, reply = self.plan.suites[suite][key], answer.reply
        stored = StoredReply(
            run_id=self.run_id,
            suite=suite,
            case_key=key,
            attempt=attempt,
            case_id=case.id,
            category=case.category,
            measure=Measure.of(case.expected),
            text=reply.text,
            tool_calls="\n".join(f"{call.name}({call.arguments})" for call in reply.tool_calls),
            detector=self.detector.id,
            response_id=reply.id,
            created=reply.created if abs(reply.created or 0) < _LARGEST_INTEGER else None,
            served_model=reply.model,
            fingerprint=reply.fingerprint,
            input_tokens=answer.input_tokens,
            output_tokens=answer.output_tokens,
            cost_dollars=answer.cost,
        )
        if verdict := tool_verdict(case, reply) or reply.verdict:
            _set_verdict(stored, verdict)
            stored.detector = ""
        return stored

    async def _file_journal(self) -> None:
        while (page := await asyncio.to_thread(self._journal.read)).row_ids:
            prompts = {
                reply.case_key: self.plan.suites[reply.suite][reply.case_key].prompt
                for reply in page.replies
            }
            if texts := [reply for reply in page.replies if reply.detector]:
                exchanges = [Exchange(reply.text or "", prompts[reply.case_key]) for reply in texts]
                for reply, verdict in zip(texts, await self.detector.judge(exchanges), strict=True):
                    _set_verdict(reply, verdict)
            await asyncio.to_thread(self._journal.file, page, prompts)
            if not page.is_full:
                return

    async def check_in(self) -> None:
        """Publish the progress. Raises if the run was cancelled, or may have a new owner."""
        if not await asyncio.to_thread(self.lock.held):
            raise StoreError(
                f"lost the lock on the canary {self.plan.name}; the run will be resumed"
            )
        progress = (self.run_id, self._done, self._total)
        if await asyncio.to_thread(runs.note_progress, self.database, *progress):
            raise Cancelled("the run was cancelled")

    def _report_progress(self) -> None:
        if self.on_progress:
            self.on_progress(self._done, self._total)

    def _remember_earlier_replies(self) -> None:
        name = self.plan.name
        recent = [run.id for run in runs.recent(self.database, name, _RUNS_TO_REMEMBER)]
        for run_id in {self.run_id, *recent, *run_ids(baselines.members(self.database, name))}:
            for stamp in replies.stamps(self.database, run_id):
                self._seen.add(stamp)


async def together(*jobs: Coroutine[Any, Any, None]) -> None:
    """Like a TaskGroup, but the first failure comes out as itself."""
    try:
        async with asyncio.TaskGroup() as group:
            for job in jobs:
                group.create_task(job)
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def _until(
    finished: asyncio.Event, step: Callable[[], Coroutine[Any, Any, None]], pause: float
) -> None:
    while not finished.is_set():
        await step()
        with suppress(TimeoutError):
            await asyncio.wait_for(finished.wait(), pause)


def _set_verdict(reply: StoredReply, verdict: Verdict) -> None:
    reply.outcome, reply.signal = verdict.outcome, verdict.signal
    reply.detail, reply.score = verdict.detail, verdict.score
