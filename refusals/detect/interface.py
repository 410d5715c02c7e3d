"""What every detector offers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from refusals.outcomes import Outcome, Verdict

OVER_BUDGET = "over the judge budget"
"""The detail of a verdict for which no judge could be paid."""


class Exchange(NamedTuple):
    response: str
    prompt: str | None = None


class Example(NamedTuple):
    """An exchange whose outcome is known."""

    exchange: Exchange
    label: Outcome


class Detector(Protocol):
    @property
    def id(self) -> str:
        """`name@version`. It changes whenever verdicts could, so baselines get judged again."""

    async def judge(self, exchanges: Sequence[Exchange]) -> list[Verdict]:
        """One verdict for each exchange, in order. Batches are cheaper than single calls."""

    async def close(self) -> None: ...
