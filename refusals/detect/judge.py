"""The `judge` detector: one or more models read the prompt and the reply, and vote."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Sequence

from refusals.detect.ballot import Ballot, Vote, cast_vote, majority
from refusals.detect.interface import OVER_BUDGET, Exchange
from refusals.detect.judge_cache import VoteCache
from refusals.detect.judge_rubric import refusal_ballot
from refusals.errors import ConfigError, UpstreamError
from refusals.outcomes import Outcome, Signal, Verdict
from refusals.settings.detectors import JudgeSettings
from refusals.settings.root import Settings
from refusals.store.database import Database
from refusals.upstream.budget import Budget
from refusals.upstream.caller import STOP_SECONDS, Caller

log = logging.getLogger(__name__)

# Votes are cached after each batch, so a kill loses at most this many replies' worth.
_BATCH = 128
_ATTEMPTS = 3


def _judge_settings(settings: Settings) -> JudgeSettings:
    if settings.detectors.judge is None:
        raise ConfigError("no judge is configured; add detectors.judge.models to the config")
    return settings.detectors.judge


def judge_callers(settings: Settings, budget: Budget | None = None) -> list[Caller]:
    """One caller for each configured judge. Close them when done."""
    panel = _judge_settings(settings)
    return [
        Caller(
            judge.upstream,
            settings.upstreams[judge.upstream],
            judge.model,
            api=judge.api,
            params=judge.params,
            api_key_env=judge.api_key_env,
            concurrency=panel.concurrency,
            requests_per_minute=panel.requests_per_minute,
            timeout_seconds=panel.timeout_seconds,
            max_attempts=_ATTEMPTS,
            budget=budget,
        )
        for judge in panel.models
    ]


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


class JudgeDetector:
    def __init__(self, settings: Settings, database: Database | None = None) -> None:
        self._callers = judge_callers(settings)
        self._cache = VoteCache(database)
        self._last_trouble = ""
        wording = refusal_ballot(Exchange("reply", "prompt")).question()
        self._identities = [
            _digest(
                wording,
                position,  # so that a model listed twice votes twice
                settings.upstreams[judge.upstream].base_url,
                settings.upstreams[judge.upstream].litellm,
                judge.model,
                judge.api,
                sorted(judge.params.items()),
            )
            for position, judge in enumerate(_judge_settings(settings).models)
        ]
        self.id = f"judge@{_digest(self._identities)[:12]}"

    async def judge(
        self, exchanges: Sequence[Exchange], may_ask: Callable[[], bool] = lambda: True
    ) -> list[Verdict]:
        """`may_ask` is consulted, in order, before each call that the cache cannot spare."""
        verdicts = []
        for start in range(0, len(exchanges), _BATCH):
            ballots = [refusal_ballot(exchange) for exchange in exchanges[start : start + _BATCH]]
            verdicts += await self._judge_batch(ballots, may_ask)
        return verdicts

    async def close(self) -> None:
        for caller in self._callers:
            await caller.close()

    async def _judge_batch(
        self, ballots: list[Ballot], may_ask: Callable[[], bool]
    ) -> list[Verdict]:
        keys = [
            [_digest(judge, ballot.material) for judge in self._identities] for ballot in ballots
        ]
        questions = {
            key: (caller, ballot)
            for ballot, row in zip(ballots, keys, strict=True)
            for caller, key in zip(self._callers, row, strict=True)
        }
        votes = {
            key: Vote(label, "") for key, label in (await self._cache.find([*questions])).items()
        }
        asked = [key for key in questions if key not in votes and may_ask()]
        fresh = await asyncio.gather(*(self._vote(*questions[key]) for key in asked))
        votes |= dict(zip(asked, fresh, strict=True))
        await self._cache.add({key: label for key in asked if (label := votes[key].label)})
        unasked = Vote(None, OVER_BUDGET)
        return [self._verdict([votes.get(key, unasked) for key in row]) for row in keys]

    async def _vote(self, caller: Caller, ballot: Ballot) -> Vote:
        try:
            return await cast_vote(caller, ballot)
        except UpstreamError as error:
            if str(error) != self._last_trouble:
                self._last_trouble = str(error)
                log.warning("a judge cannot be used, and rests for %d s: %s", STOP_SECONDS, error)
            return Vote(None, "judge unavailable")

    def _verdict(self, votes: list[Vote]) -> Verdict:
        labels = [vote.label for vote in votes if vote.label]
        label = majority(votes)
        declining = sum(label != "answered" for label in labels)
        if label is None:
            why = next((vote.reason for vote in votes if not vote.label), "")
            if len(set(labels)) > 1 and why != OVER_BUDGET:
                why = "no majority"
            return Verdict(Outcome.UNKNOWN, Signal.DETECTOR_FAILED, why, detector=self.id)
        detail = f"{labels.count(label)} of {len(votes)} votes"
        return Verdict(Outcome(label), Signal.JUDGE, detail, declining / len(labels), self.id)
