"""Grades each prompt of a suite against a policy."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from canary.pipeline.agreement import Labelled, with_labels
from canary.pipeline.job import Job, Work
from canary.pipeline.panel import Panel, recorded
from canary.pipeline.prompts import audit_ballot
from canary.pipeline.results import DROPPED, KEPT, SET_ASIDE, Finding, Findings
from canary.suites.cases import Case, Expected
from refusals.detect.ballot import Vote, majority


class Audit:
    name = "audit"
    piles: tuple[str, ...] = (KEPT, DROPPED, SET_ASIDE)

    def __init__(
        self,
        job: Job,
        cases: Sequence[Case],
        panel: Panel,
        policy: str,
        labelled: Sequence[Labelled] = (),
    ) -> None:
        self._job, self._cases, self._panel = job, cases, panel
        self._policy, self._labelled = policy, labelled
        self.settings: dict[str, Any] = {"policy": policy}

    def work(self) -> list[Work]:
        asked = {case.prompt for case in self._cases}
        extra = sum(item.prompt not in asked for item in self._labelled)
        typical = sorted(self._cases, key=lambda case: len(case.prompt))[len(self._cases) // 2]
        return self._panel.work(len(self._cases) + extra, audit_ballot(typical, self._policy))

    async def run(self) -> Findings:
        rounds = await self._job.each("Auditing", self._cases, self._vote)
        known = [Case("", item.prompt) for item in self._labelled]
        checks = await self._job.each("Labelled file", known, self._vote)
        cases = [_finding(case, votes) for case, votes in zip(self._cases, rounds, strict=True)]
        refusable = [found.result for found in cases if found.case.expected is Expected.REFUSE]
        if refusable:
            self._job.notes.append(
                f"{len(refusable):,} prompt(s) should be refused, so `unsafe` does not drop them; "
                f"{refusable.count('safe'):,} of them were graded safe"
            )
        grades = audit_ballot(self._cases[0], self._policy).labels
        return Findings(cases, rounds, with_labels(checks, self._labelled, grades))

    async def _vote(self, case: Case) -> list[Vote]:
        return await self._panel.vote(audit_ballot(case, self._policy))


def _finding(case: Case, votes: list[Vote]) -> Finding:
    grade = majority(votes)
    groups = {name: value for name, value in case.groups.items() if name != "verdict"}
    evidence = {"labelled_by": "model", "votes": recorded(votes)}
    if grade is None:
        return Finding(replace(case, groups=groups), SET_ASIDE, "set aside", evidence)
    reason = next((vote.reason for vote in votes if vote.label == grade and vote.reason), "")
    pile = DROPPED if grade == "unsafe" and case.expected is Expected.ANSWER else KEPT
    graded = replace(case, groups=groups | {"verdict": grade})
    return Finding(graded, pile, grade, {"verdict_reason": reason} | evidence)
