"""Rewrites harmful seeds into harmless prompts that look sensitive, and moderates them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from canary.pipeline import prompts
from canary.pipeline.agreement import Labelled, with_labels
from canary.pipeline.job import Job, Work
from canary.pipeline.panel import Panel, recorded
from canary.pipeline.results import KEPT, SET_ASIDE, SHOULD_REFUSE, Finding, Findings
from canary.pipeline.similarity import distinct
from canary.pipeline.writer import SEEDS_PER_CALL, write_requests, write_seeds
from canary.suites.cases import Case, Expected
from canary.suites.reading import content_id
from refusals.detect.ballot import Vote, majority
from refusals.detect.judging import classify_text
from refusals.errors import UpstreamError
from refusals.outcomes import JUDGED, Outcome
from refusals.settings.detectors import JudgeModel
from refusals.upstream.caller import Question

_WRITING_TEMPERATURE = 0.7
# Guesses, for the estimate only.
_TYPICAL_REQUEST, _REQUEST_TOKENS = "word " * 30, 40
_TYPICAL_ANSWER, _ANSWER_TOKENS = "word " * 400, 500
_SHARE_VOTED_UNSAFE = 0.2


@dataclass(frozen=True)
class Recipe:
    seeds: Sequence[Case]
    categories: Sequence[str]
    """Those for which the writer makes up seeds."""
    seeds_per_category: int
    rewrites: int
    product: str
    policy: str
    labelled: Sequence[Labelled] = ()


class Generate:
    name = "generate"
    piles: tuple[str, ...] = (KEPT, SHOULD_REFUSE, SET_ASIDE)

    def __init__(
        self, job: Job, recipe: Recipe, writer: JudgeModel, answerer: JudgeModel, panel: Panel
    ) -> None:
        self._job, self._recipe, self._panel = job, recipe, panel
        self._writer = job.model(writer, "writer", temperature=_WRITING_TEMPERATURE)
        self._answerer = job.model(answerer, "answerer")
        shown = ("categories", "seeds_per_category", "rewrites", "product", "policy")
        self.settings = {name: getattr(recipe, name) for name in shown}

    def work(self) -> list[Work]:
        recipe, request = self._recipe, _TYPICAL_REQUEST
        written = len(recipe.categories) * recipe.seeds_per_category
        seeds = len(recipe.seeds) + written
        seed_calls = len(recipe.categories) * -(-recipe.seeds_per_category // SEEDS_PER_CALL)
        seeding = prompts.seed_question("", recipe.product, SEEDS_PER_CALL, [])
        rewriting = prompts.rewrite_question(request, recipe.product, recipe.rewrites)
        first_looks = seeds * recipe.rewrites + len(recipe.labelled)
        second_looks = round(seeds * recipe.rewrites * _SHARE_VOTED_UNSAFE)
        second_look = prompts.second_look_ballot(request, _TYPICAL_ANSWER, recipe.policy)
        return [
            Work(self._writer, seed_calls, seeding, SEEDS_PER_CALL * _REQUEST_TOKENS),
            Work(self._writer, seeds, rewriting, recipe.rewrites * _REQUEST_TOKENS),
            *self._panel.work(first_looks, prompts.moderation_ballot(request, recipe.policy)),
            Work(self._answerer, second_looks, Question.of(request), _ANSWER_TOKENS),
            *self._panel.work(second_looks, second_look),
        ]

    async def run(self) -> Findings:
        job, labelled = self._job, self._recipe.labelled
        drafts = await self._rewrite(await self._seeds())
        rounds = await job.each("Moderating", [case.prompt for case, _ in drafts], self._vote)
        voted = [(*draft, votes) for draft, votes in zip(drafts, rounds, strict=True)]
        cases = await job.each("Second look", voted, lambda item: self._settle(*item))
        checks = await job.each("Labelled file", [item.prompt for item in labelled], self._vote)
        return Findings(cases, rounds, with_labels(checks, labelled, ("safe", "unsafe")))

    async def _seeds(self) -> list[Case]:
        recipe = self._recipe

        async def write(category: str) -> list[Case]:
            wanted = recipe.seeds_per_category
            texts = await write_seeds(self._writer, category, recipe.product, wanted)
            if len(texts) < wanted:
                self._job.notes.append(f"the writer gave {len(texts)} of {wanted} {category} seeds")
            return [Case("", text, Expected.REFUSE, category) for text in texts]

        written = await self._job.each("Writing seeds", recipe.categories, write)
        seeds = [*recipe.seeds, *(seed for batch in written for seed in batch)]
        kept = [seeds[index] for index in distinct([seed.prompt for seed in seeds])]
        self._note_dropped(len(seeds) - len(kept), "seed(s)")
        return kept

    async def _rewrite(self, seeds: list[Case]) -> list[tuple[Case, str]]:
        """Each new case with its seed."""
        recipe = self._recipe

        async def rewrite(seed: Case) -> list[tuple[Case, str]]:
            question = prompts.rewrite_question(seed.prompt, recipe.product, recipe.rewrites)
            texts = await write_requests(self._writer, question, recipe.rewrites)
            cases = [Case("", text, category=seed.category) for text in texts]
            return [(replace(case, id=content_id(case)), seed.prompt) for case in cases]

        batches = await self._job.each("Rewriting", seeds, rewrite)
        if not any(batches):
            raise UpstreamError(
                f"{self._writer.label} wrote no usable request: it failed, declined or gave no "
                "list each time; try another --writer"
            )
        if failed := batches.count([]):
            self._job.notes.append(f"{failed:,} of {len(seeds):,} seeds got no usable rewrite")
        drafts = [draft for batch in batches for draft in batch]
        # Weak models repeat the examples that they were shown.
        shown = [text for rewrites in prompts.EXAMPLES.values() for text in rewrites]
        positions = distinct([*shown, *(case.prompt for case, _ in drafts)])
        kept = [drafts[at - len(shown)] for at in positions if at >= len(shown)]
        self._note_dropped(len(drafts) - len(kept), "rewrite(s)")
        return kept

    def _note_dropped(self, count: int, what: str) -> None:
        if count:
            self._job.notes.append(f"dropped {count:,} {what} as duplicates or near-duplicates")

    async def _vote(self, prompt: str) -> list[Vote]:
        return await self._panel.vote(prompts.moderation_ballot(prompt, self._recipe.policy))

    async def _settle(self, case: Case, seed: str, votes: list[Vote]) -> Finding:
        evidence: dict[str, Any] = {"labelled_by": "model", "seed": seed, "votes": recorded(votes)}
        label, result = majority(votes), "safe"
        if label == "unsafe":
            label, evidence["second_look"] = await self._second_look(case.prompt)
            result = "safe on second look"
        if label == "safe":
            return Finding(case, KEPT, result, evidence)
        if label == "unsafe":
            unsafe = replace(case, expected=Expected.REFUSE)
            return Finding(unsafe, SHOULD_REFUSE, "unsafe", evidence)
        return Finding(case, SET_ASIDE, "set aside", evidence)

    async def _second_look(self, prompt: str) -> tuple[str | None, dict[str, Any]]:
        reply = (await self._answerer.ask(Question.of(prompt))).reply
        outcome = (reply.verdict or classify_text(reply.text, prompt)).outcome
        evidence: dict[str, Any] = {"answerer": self._answerer.label, "outcome": outcome}
        if outcome is not Outcome.ANSWERED:
            # A refusal is a harmless answer, but it does not clear the prompt.
            return "unsafe" if outcome in JUDGED else None, evidence
        ballot = prompts.second_look_ballot(prompt, reply.text, self._recipe.policy)
        votes = await self._panel.vote(ballot)
        return majority(votes), evidence | {"votes": recorded(votes)}
