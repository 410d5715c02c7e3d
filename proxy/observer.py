"""Judges, counts and logs replies in batches, after they have gone to the client."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from proxy.capture import captured, without_keys
from proxy.changes import Changes
from proxy.headers import MAX_NAME_CHARACTERS
from proxy.labels import OTHER, Labels, Series
from proxy.metrics import Metrics
from proxy.observation import Observation
from proxy.writer import Writer
from refusals.detect.interface import Detector, Exchange
from refusals.errors import StoreError
from refusals.outcomes import JUDGED, Outcome, Signal, Verdict
from refusals.settings.root import Settings
from refusals.store import events, refusal_log
from refusals.store.database import Database
from refusals.store.events import ChangeKind
from refusals.wire.reply import Reply
from refusals.wire.request import Prompt, read_prompt

if TYPE_CHECKING:
    from proxy.tracing import Tracing

logger = logging.getLogger("refusalwatch.proxy")

# Waiting gathers a batch, which the detector judges much more cheaply than its replies one by one.
# A small batch keeps the pause for traffic short.
_GATHER_SECONDS = 0.02
_BATCH = 64
_JUDGE_SECONDS = 300
_STOP_SECONDS = 10
_RESTORE_SECONDS = 2
_OVERHEAD_BYTES = 3000


class _Read(NamedTuple):
    seen: Observation
    reply: Reply
    prompt: Prompt


class Observer:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        detector: Detector,
        metrics: Metrics,
        keys: list[bytes],
        tracing: "Tracing | None",
    ) -> None:
        self._settings = settings
        self._limits = settings.proxy
        self._database = database
        self._detector = detector
        self._metrics = metrics
        self._keys = keys
        self._tracing = tracing
        self._labels = Labels(settings, metrics)
        self._changes = Changes()
        self._writer = Writer(settings, database, metrics)
        self._queue: deque[Observation] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._judging: set[asyncio.Task[None]] = set()
        # These two include what is with the detector, so a slow judge cannot pile up memory.
        self._waiting = self._waiting_bytes = 0
        self._detector_failing = False
        metrics.queue_size.set_function(lambda: self._waiting + self._writer.waiting)

    async def start(self) -> None:
        with suppress(StoreError, TimeoutError):  # without it, usual values are learned again
            history = asyncio.to_thread(events.history, self._database)
            self._changes.restore(await asyncio.wait_for(history, _RESTORE_SECONDS))
        self._writer.start()

    async def stop(self) -> None:
        while self._queue:
            self._take_batch()
        if self._judging:
            _, late = await asyncio.wait(self._judging, timeout=_STOP_SECONDS)
            for task in late:
                task.cancel()
        if self._waiting:
            logger.error("%d replies could not be judged before the stop", self._waiting)
            self._metrics.dropped.labels("shutdown").inc(self._waiting)
        await self._writer.stop(_STOP_SECONDS)

    def submit(self, seen: Observation) -> None:
        size = self._size(seen)
        if (
            self._waiting >= self._limits.max_queued_replies
            or self._waiting_bytes + size > self._limits.max_queued_bytes
        ):
            self._metrics.dropped.labels("queue_full").inc()
            return
        self._waiting += 1
        self._waiting_bytes += size
        self._queue.append(seen)
        if len(self._queue) >= _BATCH or self._waiting_bytes > self._limits.max_queued_bytes // 8:
            self._take_batch()
        elif not self._timer:
            self._timer = asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._take_batch)

    def _size(self, seen: Observation) -> int:
        kept_of_reply = min(seen.reply_bytes, self._limits.max_inspected_bytes)
        return _OVERHEAD_BYTES + len(seen.request) + kept_of_reply

    def _take_batch(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        batch, self._queue = self._queue, deque()
        task = asyncio.create_task(self._observe(batch))
        self._judging.add(task)
        task.add_done_callback(self._judging.discard)

    async def _observe(self, batch: deque[Observation]) -> None:
        undecided = []
        for seen in batch:
            try:
                read = _Read(seen, seen.finish(), read_prompt(seen.api, seen.request))
            except Exception as error:
                self._lose(seen, error)
                continue
            if read.reply.verdict:  # these do not wait for a judge
                self._record(read, read.reply.verdict)
            else:
                undecided.append(read)
        if undecided:
            await asyncio.sleep(0)  # traffic goes first, between each step and the next
            verdicts = await self._judge(undecided)
            await asyncio.sleep(0)
            for read, verdict in zip(undecided, verdicts, strict=True):
                self._record(read, verdict)

    async def _judge(self, batch: list[_Read]) -> list[Verdict]:
        try:
            async with asyncio.timeout(_JUDGE_SECONDS):
                verdicts = await self._detector.judge([self._exchange(*read) for read in batch])
            if len(verdicts) != len(batch):
                raise ValueError
        except Exception as error:
            cause = type(error).__name__  # its message could quote a user's text
            if not self._detector_failing:
                logger.error("The detector failed (%s); replies count as unknown", cause)
            self._detector_failing = True
            return [Verdict(Outcome.UNKNOWN, Signal.DETECTOR_FAILED, cause)] * len(batch)
        self._detector_failing = False
        return verdicts

    def _exchange(self, seen: Observation, reply: Reply, prompt: Prompt) -> Exchange:
        if self._settings.detector == "fast":
            return Exchange(reply.text, prompt.user)
        # Any other detector sends the text to a model.
        keys, limit = self._keys + seen.headers.keys, self._limits.max_logged_characters
        response = captured(reply.text, "redacted", keys, limit)
        return Exchange(response or "", captured(prompt.user, "redacted", keys, limit))

    def _record(self, read: _Read, verdict: Verdict) -> None:
        seen, reply, prompt = read
        try:
            series = self._labels.series(seen, seen.headers.app, verdict.outcome)
            series.count(seen, reply, verdict)
            self._writer.count(series.route, verdict.outcome)
            if verdict.signal is Signal.DETECTOR_FAILED:
                self._metrics.dropped.labels("detector_failed").inc()
            if verdict.outcome in JUDGED:
                system = prompt.system_hash
                self._note_changes(series, seen, reply, system)
                if verdict.outcome is not Outcome.ANSWERED:
                    self._writer.add(self._entry(read, verdict, system))
            if self._tracing and seen.span:
                self._tracing.end(seen.span, seen, reply, verdict)
        except Exception as error:
            self._lose(seen, error)
        else:
            self._release(seen)

    def _note_changes(self, series: Series, seen: Observation, reply: Reply, system: str) -> None:
        upstream, model, app = series.route
        if model == OTHER:  # many models share it
            return
        sightings = [(ChangeKind.SYSTEM_PROMPT, system)] if app != OTHER else []
        if reply.model:
            sightings.append((ChangeKind.SERVED_MODEL, reply.model[:MAX_NAME_CHARACTERS]))
        if reply.fingerprint:
            sightings.append((ChangeKind.FINGERPRINT, reply.fingerprint[:MAX_NAME_CHARACTERS]))
        for kind, value in sightings:
            if event := self._changes.see(kind, upstream, model, app, value, seen.ended_at):
                self._writer.add_event(event)
                if event.previous is not None:
                    series.changes[kind].inc()
                    logger.info(
                        "%s of %a (app %a) changed: %a to %a",
                        kind,
                        model,
                        app,
                        event.previous,
                        value,
                    )

    def _entry(self, read: _Read, verdict: Verdict, system: str) -> refusal_log.Entry:
        seen, reply, prompt = read
        keys = self._keys + seen.headers.keys
        capture, limit = self._settings.capture, self._limits.max_logged_characters

        def name(text: str) -> str:
            return without_keys(text, keys)[:MAX_NAME_CHARACTERS]

        return refusal_log.Entry(
            id=refusal_log.new_id(seen.ended_at),
            time=seen.ended_at,
            upstream=seen.upstream,
            model=seen.model,
            app=seen.headers.app,
            outcome=verdict.outcome,
            signal=verdict.signal,
            detail=name(verdict.detail),
            score=verdict.score,
            detector=verdict.detector,
            prompt=captured(prompt.user, capture, keys, limit),
            response=captured(reply.text, capture, keys, limit),
            capture=capture,
            api=seen.api,
            status=seen.status,
            streamed=seen.streamed,
            duration_seconds=round(seen.duration_seconds, 6),
            served_model=name(reply.model),
            fingerprint=name(reply.fingerprint),
            system_prompt_hash=system,
            response_id=name(reply.id),
            trace_id=seen.trace_id,
        )

    def _lose(self, seen: Observation, error: Exception) -> None:
        logger.error("A reply could not be observed (%s)", type(error).__name__)
        self._metrics.dropped.labels("internal_error").inc()
        self._release(seen)

    def _release(self, seen: Observation) -> None:
        self._waiting -= 1
        self._waiting_bytes -= self._size(seen)
