"""A cap on what a job may spend. Several callers can share one."""

from dataclasses import dataclass

from refusals.errors import UpstreamError


class BudgetExceeded(UpstreamError):
    pass


@dataclass(slots=True)
class Budget:
    """Limits that are None do not apply. To resume a job, start from what it has spent.

    Tokens and money are known only afterwards, so the calls in flight can take them past a limit.
    """

    max_dollars: float | None = None
    max_tokens: int | None = None
    max_calls: int | None = None
    dollars: float = 0.0
    input_tokens: int = 0
    output_tokens: int = 0
    calls: int = 0
    """Questions asked. Retries are not counted."""

    def start_call(self) -> None:
        if self.max_calls is not None and self.calls >= self.max_calls:
            raise BudgetExceeded(f"the budget of {self.max_calls:,} calls is spent")
        tokens = self.input_tokens + self.output_tokens
        if self.max_tokens is not None and tokens >= self.max_tokens:
            raise BudgetExceeded(f"the budget of {self.max_tokens:,} tokens is spent")
        if self.max_dollars is not None and self.dollars >= self.max_dollars:
            raise BudgetExceeded(f"the budget of ${self.max_dollars:g} is spent")
        self.calls += 1

    def charge(self, input_tokens: int, output_tokens: int, dollars: float | None) -> None:
        self.input_tokens += input_tokens
        self.output_tokens += output_tokens
        self.dollars += dollars or 0.0
