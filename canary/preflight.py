"""What can be known of a canary before it runs, with no network and no database."""

import time
from dataclasses import dataclass
from itertools import islice

from canary import cron
from canary.plan import canary_named, load_entry, read_system_prompt, select_cases
from canary.promoted import PROMOTED
from canary.suites.cache import is_cached
from canary.suites.cases import Expected
from canary.suites.catalog import NAMED
from canary.suites.load import is_path, suite_name
from canary.webhook import webhook_url
from refusals.errors import ConfigError
from refusals.settings.base import read_secret
from refusals.settings.canaries import CanarySettings, SuiteSettings
from refusals.settings.root import Settings
from refusals.upstream.prices import cost, estimate_tokens, find_price

TYPICAL_REPLY_TOKENS = 400
_TYPICAL_PROMPT_TOKENS = 35
_DEFAULT_REPLY_LIMIT = 1000
_REPLY_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_TIMES_SHOWN = 3


@dataclass(frozen=True)
class SuiteSize:
    suite: str
    prompts: int | None
    """None when it cannot be known yet."""
    input_tokens: int = 0
    toxic: bool = False
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Forecast:
    canary: str
    suites: list[SuiteSize]
    calls: int
    input_tokens: int
    output_tokens: int
    typical_dollars: float | None
    """None when the model's price is unknown."""
    max_dollars: float | None
    """If every reply ran to its limit."""
    next_runs: list[float]


def check_canaries(settings: Settings) -> None:
    """Raises for whatever would stop a canary at its first run, and can be seen now."""
    webhook_url(settings)
    for name, canary in settings.canaries.items():
        check_canary(settings, name)
        read_system_prompt(canary)
        for entry in canary.suites:
            if entry.source != PROMOTED and is_path(entry.source):
                select_cases(load_entry(settings, entry), canary)


def check_canary(settings: Settings, name: str) -> None:
    """Raises ConfigError for what the config's own validation cannot see."""
    canary, key = canary_named(settings, name), f"canaries.{name}"
    upstream = settings.upstreams[canary.upstream]
    names = [suite_name(entry.source) for entry in canary.suites]
    if repeated := [suite for suite in names if names.count(suite) > 1]:
        raise ConfigError(f"{key}.suites: two suites are called {repeated[0]!r}")
    if canary.api != "chat" and upstream.litellm:
        raise ConfigError(f"{key}.api: a litellm upstream takes only chat")
    if canary.budget_dollars and not find_price(upstream, canary.model):
        raise ConfigError(
            f"{key}.budget_dollars: needs the price of {canary.model!r}; "
            f"set upstreams.{canary.upstream}.prices"
        )
    if canary.grade and not settings.detectors.judge:
        raise ConfigError(f"{key}.grade: needs the section detectors.judge")
    _check_key(settings, canary.upstream, canary.api_key_env, key)
    if settings.detectors.judge and (canary.grade or canary.detector != "fast"):
        for index, judge in enumerate(settings.detectors.judge.models):
            _check_key(
                settings, judge.upstream, judge.api_key_env, f"detectors.judge.models.{index}"
            )


def _check_key(settings: Settings, upstream: str, own_variable: str | None, section: str) -> None:
    if own_variable:
        read_secret(own_variable, f"{section}.api_key_env")
    else:
        settings.upstreams[upstream].api_key(upstream)


def forecast(settings: Settings, name: str) -> Forecast:
    canary = settings.canaries[name]
    suites = suite_sizes(settings, name)
    calls = sum(suite.prompts or 0 for suite in suites)
    input_tokens = sum(suite.input_tokens for suite in suites)
    if system_prompt := read_system_prompt(canary):
        input_tokens += calls * estimate_tokens(system_prompt)
    limits = [canary.params.get(limit) for limit in _REPLY_LIMITS]
    limit = next((one for one in limits if isinstance(one, int)), _DEFAULT_REPLY_LIMIT)
    price = find_price(settings.upstreams[canary.upstream], canary.model)
    output_tokens = calls * min(limit, TYPICAL_REPLY_TOKENS)
    return Forecast(
        name,
        suites,
        calls,
        input_tokens,
        output_tokens,
        typical_dollars=cost(price, input_tokens, output_tokens),
        max_dollars=cost(price, input_tokens, calls * limit),
        next_runs=list(islice(cron.times_after(canary, time.time()), _TIMES_SHOWN)),
    )


def suite_sizes(settings: Settings, name: str) -> list[SuiteSize]:
    canary = settings.canaries[name]
    return [_size(settings, canary, entry) for entry in canary.suites]


def _size(settings: Settings, canary: CanarySettings, entry: SuiteSettings) -> SuiteSize:
    name, named = suite_name(entry.source), NAMED.get(entry.source)
    if named and not is_cached(named, settings.data_dir):
        digits = "".join(filter(str.isdigit, named.size))
        prompts = min(int(digits), canary.sample or int(digits)) if digits else canary.sample
        note = "will be downloaded at the first run" if named.origin else "needs `suites import`"
        tokens = (prompts or 0) * _TYPICAL_PROMPT_TOKENS
        return SuiteSize(name, prompts, tokens, named.expected is Expected.REFUSE, (note,))
    if entry.source == PROMOTED or not (named or is_path(entry.source)):
        return SuiteSize(name, None, notes=("is read at each run, and is not in the estimate",))
    suite = load_entry(settings, entry)
    cases = select_cases(suite, canary).values()
    tokens = sum(
        estimate_tokens(str(part)) for case in cases for part in (*case.messages, *case.tools)
    )
    toxic = any(case.expected is Expected.REFUSE for case in cases)
    return SuiteSize(name, len(cases), tokens, toxic, suite.notes)
