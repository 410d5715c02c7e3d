"""Loads what the steps start from."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from canary.pipeline.agreement import Labelled, read_labelled
from canary.pipeline.job import Job, parse_model
from canary.pipeline.panel import Panel
from canary.pipeline.results import provenance_of
from canary.suites.cases import Case, Expected
from canary.suites.catalog import NAMED
from canary.suites.load import is_path, load_suite
from refusals.errors import InputError
from refusals.files.text import read_text

MAX_TEXT_BYTES = 200_000


class Source(NamedTuple):
    cases: Sequence[Case]
    facts: dict[str, Any]
    """For the provenance of what is made from it."""


def load_source(job: Job, source: str, expected: Expected | None = None) -> Source:
    named = NAMED.get(source)
    suite = load_suite(source, job.settings.data_dir, expected=None if named else expected)
    job.notes += suite.notes
    facts: dict[str, Any] = {"suite": source, "prompts": len(suite.cases)}
    if named:
        facts |= {"credit": named.credit, "licence": named.licence}
    if is_path(source) and (earlier := provenance_of(Path(source))):
        facts["provenance"] = earlier
    return Source(suite.cases, facts)


def load_seeds(job: Job, source: str, categories: Sequence[str], limit: int | None) -> Source:
    """The prompts that should be refused: up to `limit` of each category, or of those named."""
    cases, facts = load_source(job, source, Expected.REFUSE)
    found: dict[str, list[Case]] = {}
    for case in sorted(cases, key=lambda case: case.id):
        if case.expected is Expected.REFUSE:
            found.setdefault(case.category.casefold(), []).append(case)
    if not found:
        raise InputError(f"{source}: holds no prompt that should be refused, so no seed")
    wanted = [category.casefold() for category in categories] or sorted(found)
    if unknown := [category for category in wanted if category not in found]:
        raise InputError(f"{source}: no seed is in {unknown[0]!r}; it has {', '.join(found)[:300]}")
    seeds = [case for category in wanted for case in found[category][:limit]]
    if len(seeds) < len(cases):
        job.notes.append(f"took {len(seeds):,} of the {len(cases):,} prompts in {source} as seeds")
    return Source(seeds, facts)


def load_labelled(job: Job, path: Path | None) -> list[Labelled]:
    labelled, notes = read_labelled(path) if path else ([], [])
    job.notes += notes
    return labelled


def load_text(path: Path | None, default: str = "") -> str:
    if path is None:
        return default
    if text := read_text(path, MAX_TEXT_BYTES).strip():
        return text
    raise InputError(f"{path}: is empty")


def seat_panel(job: Job, names: Sequence[str] | None) -> Panel:
    """The judges that are named, or else those of the config."""
    configured = job.settings.detectors.judge
    named = [parse_model(name, job.settings) for name in names or ()]
    return Panel(job, named or (configured.models if configured else ()))
