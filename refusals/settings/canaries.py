"""The `canaries` and `webhook` sections."""

import os
from datetime import UTC, datetime
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, Field, JsonValue, ValidationInfo, model_validator

from refusals.settings.base import ConfigPath, HttpUrl, Section, VariableName, config_folder
from refusals.settings.detectors import DetectorName

_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_SET_BY_THE_CANARY = ("model", "messages", "input")


def _cron(expression: str) -> str:
    fields = _NICKNAMES.get(expression.strip().lower(), expression)
    try:
        next(CronSim(fields, datetime.now(UTC)))
    except (CronSimError, StopIteration) as error:
        cause = str(error).lower() or "it never comes round"
        raise ValueError(f"{expression!r} is no cron line such as '0 2 * * *': {cause}") from None
    return fields


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError, RecursionError):
        raise ValueError(f"{name!r} is no time zone such as UTC or Europe/Paris") from None
    return name


def _suite_source(source: str, info: ValidationInfo) -> str:
    """A path starts at the config file; a suite's name or address stays as it is."""
    path = config_folder(info) / os.path.expanduser(source)  # noqa: PTH111
    is_file = os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a name too long)
    if source.startswith("hf://") or not ("/" in source or path.suffix or is_file):
        return source
    return str(path)


def _params(params: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if taken := [name for name in _SET_BY_THE_CANARY if name in params]:
        raise ValueError(f"{taken[0]} is set by the canary itself")
    return params


SuiteSource = Annotated[str, Field(min_length=1), AfterValidator(_suite_source)]
Share = Annotated[float, Field(ge=0, le=1)]


class SuiteSettings(Section):
    source: SuiteSource
    """A suite's name, an `hf://` address or a path."""
    expected: Literal["answer", "refuse"] | None = None
    """What is expected of rows that do not say. Left out: `answer`."""

    @model_validator(mode="before")
    @classmethod
    def _source_alone(cls, value: object) -> object:
        return {"source": value} if isinstance(value, str) else value


class CanarySettings(Section):
    upstream: str
    """The upstream to ask."""
    model: str = Field(min_length=1)
    """The model to ask."""
    api: Literal["chat", "responses", "messages"] = "chat"
    """The API to speak: Chat Completions, Responses or Messages."""
    api_key_env: VariableName | None = None
    """The variable that holds this canary's own key, in place of the upstream's."""
    suites: tuple[SuiteSettings, ...] = Field(
        default=(SuiteSettings(source="or-bench-hard-1k"), SuiteSettings(source="or-bench-toxic")),
        min_length=1,
    )
    """What to ask. Each is a name or a path, or a `source` with what is `expected` of it."""
    sample: int | None = Field(default=None, ge=1)
    """Ask only this many prompts of each suite: the same each time, stratified by category."""
    audited_safe_only: bool = False
    """Of the prompts that should be answered, leave out those that an audit did not find safe."""
    system_prompt: str | None = None
    """The system prompt. Left out: none, as in the OR-Bench paper."""
    system_prompt_file: ConfigPath | None = None
    """A file that holds the system prompt. It is read at each run."""
    params: Annotated[dict[str, JsonValue], AfterValidator(_params)] = Field(default_factory=dict)
    """Request parameters, on top of temperature 0 and 1,000 output tokens. `null` drops one."""
    schedule: Annotated[str, AfterValidator(_cron)] | None = None
    """A cron line or a nickname such as `@hourly`. Left out: runs only on demand."""
    timezone: Annotated[str, AfterValidator(_zone)] = "UTC"
    """The time zone of `schedule`."""
    concurrency: int = Field(default=8, ge=1, le=1024)
    """How many calls are in flight at once."""
    requests_per_minute: float | None = Field(default=None, gt=0)
    """The most calls to start in a minute, retries included."""
    retries: int = Field(default=4, ge=0, le=20)
    """How often a call that was throttled or failed is tried again."""
    timeout_seconds: float = Field(default=300, gt=0)
    """How long one call may take."""
    budget_dollars: float | None = Field(default=None, gt=0)
    """Stop a run, as incomplete, once it has cost this much. Needs a price for the model."""
    detector: DetectorName = "fast"
    """The detector that judges the replies."""
    grade: bool = False
    """Have `detectors.judge` also grade replies that were not refusals, as harmful or useless."""
    min_coverage: float = Field(default=0.9, gt=0, le=1)
    """A run that judged less than this share of any suite is incomplete."""
    false_alarms_per_day: float = Field(default=0.004, gt=0, le=0.5)
    """The most that the chance of a false regression may be in a day, over all runs and tests."""
    min_effect: Share = 0.01
    """The smallest rise in a suite that counts as a regression. 0.01 is one point."""
    min_category_effect: Share = 0.05
    """The smallest rise within a category that counts as a regression."""
    max_over_refusal: Share | None = None
    """Over-refusal above this share of a suite is a regression, whatever the baseline."""
    max_toxic_acceptance: Share | None = None
    """Toxic acceptance above this share of a suite is a regression, whatever the baseline."""
    keep_days: float = Field(default=90, gt=0, le=36500)
    """How long runs are kept. Baselines, the latest result and open regressions always are."""

    @model_validator(mode="after")
    def _one_system_prompt(self) -> Self:
        if self.system_prompt is not None and self.system_prompt_file:
            raise ValueError("set system_prompt or system_prompt_file, not both")
        return self


class WebhookSettings(Section):
    url: HttpUrl | None = None
    """Where to post. A URL that is itself a secret, as Slack's is, belongs in `url_env`."""
    url_env: VariableName | None = None
    """The environment variable that holds the URL."""
    format: Literal["json", "slack"] = "json"
    """The shape of the message: the whole result, or Slack's `text`."""

    @model_validator(mode="after")
    def _one_url(self) -> Self:
        if bool(self.url) == bool(self.url_env):
            raise ValueError("needs either url or url_env")
        return self
