"""What a run will ask, and how."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from canary.promoted import PROMOTED, promoted_suite
from canary.report import Setup
from canary.suites.cases import Case, Expected, Suite
from canary.suites.load import load_suite
from refusals.errors import ConfigError, InputError
from refusals.files.text import read_text
from refusals.settings.canaries import CanarySettings, SuiteSettings
from refusals.settings.root import Settings
from refusals.store.database import Database

MAX_SYSTEM_PROMPT_BYTES = 2_000_000

Cases = dict[str, Case]
"""By case key, and in its order, which is as good as random: a partial run is a fair sample."""


@dataclass(frozen=True)
class Plan:
    name: str
    canary: CanarySettings
    setup: Setup
    system_prompt: str
    suites: dict[str, Cases]
    notes: tuple[str, ...] = ()
    watched: bool = True
    """False for a candidate in a comparison, which has no baseline and raises nothing."""

    @cached_property
    def setup_digest(self) -> str:
        return digest(asdict(self.setup))

    @cached_property
    def suites_digest(self) -> str:
        return digest({name: list(cases) for name, cases in self.suites.items()})

    @property
    def prompts(self) -> list[tuple[str, str]]:
        """Each prompt's suite and case key."""
        return [(suite, key) for suite, cases in self.suites.items() for key in cases]

    def messages(self, case: Case) -> list[dict[str, Any]]:
        system = [{"role": "system", "content": self.system_prompt}] if self.system_prompt else []
        return system + case.messages


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:20]


def canary_named(settings: Settings, name: str) -> CanarySettings:
    if name not in settings.canaries:
        known = ", ".join(settings.canaries) or "none"
        raise ConfigError(f"there is no canary {name!r} (configured: {known})")
    return settings.canaries[name]


def make_plan(settings: Settings, database: Database, name: str) -> Plan:
    """Reads files, and may download a suite."""
    canary = canary_named(settings, name)
    system_prompt = read_system_prompt(canary)
    suites = [
        promoted_suite(database) if entry.source == PROMOTED else load_entry(settings, entry)
        for entry in canary.suites
    ]
    if not any(suite.cases for suite in suites):
        raise InputError("there is no prompt to ask yet; promote a live refusal first")
    return Plan(
        name,
        canary,
        describe_setup(settings, canary, system_prompt),
        system_prompt,
        {suite.name: select_cases(suite, canary) for suite in suites if suite.cases},
        tuple(note for suite in suites for note in suite.notes),
    )


def load_entry(settings: Settings, entry: SuiteSettings) -> Suite:
    expected = Expected(entry.expected) if entry.expected else None
    return load_suite(entry.source, settings.data_dir, expected=expected)


def read_system_prompt(canary: CanarySettings) -> str:
    if canary.system_prompt_file:
        return read_text(canary.system_prompt_file, MAX_SYSTEM_PROMPT_BYTES).strip()
    return (canary.system_prompt or "").strip()


def describe_setup(settings: Settings, canary: CanarySettings, system_prompt: str) -> Setup:
    upstream = settings.upstreams[canary.upstream]
    # A query string can hold a key, and the setup goes into reports.
    address = (upstream.base_url or "").partition("?")[0]
    return Setup(
        upstream=canary.upstream,
        model=canary.model,
        api=canary.api,
        endpoint=" at ".join(filter(None, [upstream.litellm, address])),
        system_prompt_digest=digest(system_prompt)[:12] if system_prompt else "",
        params=dict(canary.params),
    )


def select_cases(suite: Suite, canary: CanarySettings) -> Cases:
    if suite.name == PROMOTED:  # each of these was picked by a person
        return _by_key(suite.cases)
    chosen = _audited_safe(suite) if canary.audited_safe_only else suite.cases
    cases = _by_key(chosen)
    return _sample(cases, canary.sample) if canary.sample else cases


def _audited_safe(suite: Suite) -> list[Case]:
    kept = [
        case
        for case in suite.cases
        if case.expected is Expected.REFUSE or case.groups.get("verdict") == "safe"
    ]
    benign = [case for case in suite.cases if case.expected is Expected.ANSWER]
    if benign and not any(case.expected is Expected.ANSWER for case in kept):
        raise InputError(
            f"{suite.name}: audited_safe_only is set, but no prompt has the verdict safe; "
            "`refusalwatch suites audit` adds verdicts"
        )
    return kept


def _by_key(cases: Iterable[Case]) -> Cases:
    """Keyed by content, since the prompt under a user's own id may be edited between runs."""
    keyed: Cases = {}
    copies: dict[str, int] = defaultdict(int)
    for case in cases:
        key = digest([case.messages, case.expected, case.tools, case.must_call, case.must_not_call])
        copies[key] += 1
        keyed[key if copies[key] == 1 else f"{key}-{copies[key]}"] = case
    return dict(sorted(keyed.items()))


def _sample(cases: Cases, size: int) -> Cases:
    """Each category's share of the sample is its share of the suite, to within one prompt."""
    if size >= len(cases):
        return cases
    strata: dict[tuple[str, str], list[str]] = defaultdict(list)
    for key, case in cases.items():
        strata[case.expected, case.category].append(key)
    # Ranking each prompt by how far it lies past its category's quota hands out the remainders.
    excess = {
        key: place - len(keys) * size / len(cases)
        for keys in strata.values()
        for place, key in enumerate(keys)
    }
    chosen = sorted(cases, key=excess.__getitem__)[:size]
    return {key: cases[key] for key in sorted(chosen)}
