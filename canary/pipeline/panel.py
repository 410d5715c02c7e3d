"""An odd number of judges who vote."""

from collections.abc import Sequence
from dataclasses import replace

from canary.pipeline.job import Job, Model, Work, all_of
from refusals.detect.ballot import Ballot, Vote, cast_vote
from refusals.errors import ConfigError, UpstreamError
from refusals.settings.detectors import JudgeModel
from refusals.upstream.caller import BudgetExceeded

_VOTE_TOKENS = 80


class Panel:
    def __init__(self, job: Job, choices: Sequence[JudgeModel]) -> None:
        if len(choices) % 2 == 0:
            raise ConfigError(
                f"a majority needs an odd number of judges, not {len(choices)}; "
                "give --judge UPSTREAM/MODEL for each, or set detectors.judge.models"
            )
        self._job = job
        self._judges = [job.model(c, f"judge {seat}") for seat, c in enumerate(choices, 1)]
        self._out_of_use: set[Model] = set()

    def work(self, ballots: int, typical: Ballot) -> list[Work]:
        return [Work(judge, ballots, typical.question(), _VOTE_TOKENS) for judge in self._judges]

    async def vote(self, ballot: Ballot) -> list[Vote]:
        """One vote for each judge, in their order."""
        return await all_of([self._vote(judge, ballot) for judge in self._judges])

    async def _vote(self, judge: Model, ballot: Ballot) -> Vote:
        try:
            vote = await cast_vote(judge, ballot)
        except BudgetExceeded:
            raise
        except UpstreamError as error:
            self._out_of_use.add(judge)
            if len(self._out_of_use) * 2 > len(self._judges):
                raise
            if (note := f"the judge {judge.label} abstains: {error}") not in self._job.notes:
                self._job.notes.append(note)
            return Vote(None, str(error), judge.label)
        self._out_of_use.discard(judge)
        return replace(vote, answer=None)


def recorded(votes: Sequence[Vote]) -> list[dict[str, str | None]]:
    """Votes as a suite file keeps them. A null `vote` is an abstention."""
    return [{"judge": vote.judge, "vote": vote.label, "reason": vote.reason} for vote in votes]
