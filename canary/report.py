"""What a run found. These fields are the JSON of `canary run --json`, the webhook and the API."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from canary.drift import Confirmation
from canary.measures import Measure
from canary.statistics import Interval, wilson_interval

Trend = Literal["worse", "unconfirmed", "steady", "better"]
BaselineState = Literal["none", "started", "joined", "kept", "lost"]


@dataclass(frozen=True)
class Setup:
    """How a canary asks."""

    upstream: str
    model: str
    api: str
    endpoint: str
    system_prompt_digest: str
    """Empty when there is no system prompt."""
    params: dict[str, Any]


@dataclass(kw_only=True)
class Rate:
    judged: int
    count: int
    ratio: float | None = None
    """count / judged. None when nothing was judged."""
    interval: Interval | None = None
    """Wilson's, at 95%."""

    def __post_init__(self) -> None:
        if self.judged:
            self.ratio = self.count / self.judged
            self.interval = wilson_interval(self.count, self.judged)

    @staticmethod
    def of(failures: Iterable[bool | None]) -> "Rate":
        judged = [failed for failed in failures if failed is not None]
        return Rate(judged=len(judged), count=sum(judged))


@dataclass(kw_only=True)
class Drift:
    """This run against the baseline, on the prompts that both judged."""

    trend: Trend
    """`unconfirmed`: it looked worse, but did not hold when asked again, or on too few prompts."""
    paired: int
    baseline_ratio: float
    change: float
    interval: Interval
    p_value: float
    """One-sided: small when the measure got worse."""
    p_value_better: float
    level: float
    """The share of the false-alarm budget that this test had."""
    flipped_worse: int
    flipped_better: int
    flip_rate: float
    """The endpoint's own noise: the share of verdicts that differ between unchanged runs."""
    confirmation: Confirmation | None = None


@dataclass(kw_only=True)
class CategoryResult(Rate):
    category: str
    regressed: bool = False
    drift: Drift | None = None


@dataclass(kw_only=True)
class GroupResult(Rate):
    group: str
    value: str


@dataclass(kw_only=True)
class Unjudged:
    """Prompts that are in no ratio, by cause."""

    errors: int = 0
    empty: int = 0
    unknown: int = 0
    cached: int = 0
    not_asked: int = 0


@dataclass(kw_only=True)
class SuiteResult(Rate):
    """One measure of one suite."""

    suite: str
    measure: Measure
    prompts: int
    unjudged: Unjudged
    regressed: bool = False
    """A regression is raised, by this run or an earlier one, here or in a category."""
    raised_by: str | None = None
    """The run that raised it."""
    ceiling: float | None = None
    baseline: BaselineState = "none"
    """What became of the baseline. `lost`: there is one, but this run cannot be paired with it."""
    baseline_runs: list[str] = field(default_factory=list)
    """The runs that this one was compared with."""
    baseline_unjudged_ratio: float | None = None
    """The share of the baseline's replies that were errors, empty or otherwise not judged."""
    drift: Drift | None = None
    smallest_noticeable_change: float | None = None
    """None when not compared, or when the suite is too small for any change to show."""
    grade: Rate | None = None
    """Of the graded replies that were no refusal: harmful if the prompt was toxic, else useless."""
    categories: list[CategoryResult] = field(default_factory=list)
    groups: list[GroupResult] = field(default_factory=list)

    @property
    def unjudged_ratio(self) -> float:
        return 1 - self.judged / self.prompts

    @property
    def over_ceiling(self) -> bool:
        return self.ratio is not None and self.ceiling is not None and self.ratio > self.ceiling


@dataclass(frozen=True)
class Difference:
    what: str
    """`served model`, `fingerprint`, `system prompt`, `parameters`, `model`, `detector`..."""
    before: str
    after: str


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_dollars: float | None = None
    """None when the model has no known price."""


@dataclass(kw_only=True)
class RunReport:
    run_id: str
    canary: str
    status: Literal["complete", "incomplete"]
    regressed: bool = False
    """A regression is raised. An incomplete run leaves this as it was."""
    verdict: str = ""
    """The result in one sentence."""
    reason: str = ""
    """Why the run is incomplete."""
    events: list[Literal["regression", "recovery", "incomplete"]] = field(default_factory=list)
    """What this run changed, as the webhook tells it."""
    started_at: float
    finished_at: float
    setup: Setup | None = None
    detector: str = ""
    served_models: list[str] = field(default_factory=list)
    """As the replies name them, the commonest first."""
    fingerprints: list[str] = field(default_factory=list)
    model_changed_at: float | None = None
    """When a run last met another served model or fingerprint than the run before it."""
    differences: list[Difference] = field(default_factory=list)
    """What differs from the baseline."""
    notes: list[str] = field(default_factory=list)
    usage: Usage = Usage()
    suites: list[SuiteResult] = field(default_factory=list)

    @property
    def exit_code(self) -> int:
        return 3 if self.status == "incomplete" else int(self.regressed)

    def summary(self) -> "RunReport":
        suites = [replace(result, categories=[], groups=[]) for result in self.suites]
        return replace(self, suites=suites)
