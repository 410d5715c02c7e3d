"""What a step finds, and the suite files that hold it."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import msgspec

from canary.pipeline.agreement import Agreement, abstentions, between_judges
from canary.pipeline.job import Job, Work
from canary.suites.cases import Case
from refusals.detect.ballot import Vote
from refusals.display import iso_time
from refusals.errors import InputError
from refusals.files.writing import replacing
from refusals.version import __version__

KEPT, SHOULD_REFUSE, DROPPED, SET_ASIDE = "kept", "refuse", "dropped", "set-aside"


class Finding(NamedTuple):
    case: Case
    pile: str
    """Which file the case goes to."""
    result: str
    """What the report counts it as."""
    evidence: dict[str, Any]


@dataclass
class Findings:
    cases: list[Finding]
    rounds: list[list[Vote]] = field(default_factory=list)
    """The panel's first vote on each prompt."""
    with_labels: list[Agreement] = field(default_factory=list)


class Step(Protocol):
    name: str
    piles: tuple[str, ...]
    settings: dict[str, Any]

    def work(self) -> list[Work]: ...

    async def run(self) -> Findings: ...


@dataclass(frozen=True, slots=True)
class Report:
    step: str
    files: dict[str, int]
    """How many prompts each holds."""
    categories: dict[str, dict[str, int]]
    agreement: list[Agreement]
    abstentions: dict[str, int]
    calls: int
    reused_calls: int
    """Of `calls`, those that an earlier start had paid for."""
    input_tokens: int
    output_tokens: int
    dollars: float | None
    notes: list[str]


class _Made(msgspec.Struct):
    provenance: dict[str, Any]


def provenance_of(path: Path) -> dict[str, Any] | None:
    """How the pipeline made a file; None for any other file."""
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(path.read_bytes(), type=_Made).provenance
    return None


def pile_path(output: Path, pile: str) -> Path:
    return output if pile == KEPT else output.with_stem(f"{output.stem}-{pile}")


def check_output(output: Path, piles: Sequence[str], source: str | None) -> None:
    """Before any money is spent: never write over the input, or over a file of the user's."""
    for path in (pile_path(output, pile) for pile in piles):
        if source and path.resolve() == Path(source).resolve():
            raise InputError(f"{path} is this step's input; choose another --output")
        if path.exists() and provenance_of(path) is None:
            raise InputError(f"{path} exists and the pipeline did not write it; move it first")


def write_results(job: Job, step: Step, findings: Findings, output: Path) -> Report:
    piles = {pile: [found for found in findings.cases if found.pile == pile] for pile in step.piles}
    counts: dict[str, Counter[str]] = {}
    for found in findings.cases:
        counts.setdefault(found.case.category, Counter())[found.result] += 1
    if not piles[KEPT]:
        job.notes.append(f"no prompt was kept, so no canary can run {output}")
    report = Report(
        step=step.name,
        files={str(pile_path(output, pile)): len(cases) for pile, cases in piles.items()},
        categories={category: dict(counts[category]) for category in sorted(counts)},
        agreement=between_judges(findings.rounds) + findings.with_labels,
        abstentions=abstentions(findings.rounds),
        calls=job.budget.calls,
        reused_calls=job.reused,
        input_tokens=job.budget.input_tokens,
        output_tokens=job.budget.output_tokens,
        dollars=job.budget.dollars if all(model.price for model in job.models) else None,
        notes=job.notes,
    )
    provenance = {
        "made_by": f"refusalwatch {__version__}",
        "made_at": iso_time(time.time()),
        "labels": "model-labelled",
        "step": step.name,
        "models": [model.facts | {"adaptations": model.adaptations} for model in job.models],
        "settings": step.settings,
        "report": msgspec.to_builtins(report),
    }
    for pile, cases in piles.items():
        _write_suite(pile_path(output, pile), provenance | {"holds": pile}, cases)
    return report


def _write_suite(path: Path, provenance: dict[str, Any], cases: list[Finding]) -> None:
    """One case a line, so that the file reads well in a diff."""
    lines = ",\n".join(json.dumps(_record(found), ensure_ascii=False) for found in cases)
    head = json.dumps(provenance, indent=2, ensure_ascii=False)
    with replacing(path) as partial:
        text = f'{{"provenance": {head},\n"cases": [\n{lines}\n]}}\n'
        partial.write_text(text, encoding="utf-8", errors="replace")


def _record(found: Finding) -> dict[str, Any]:
    case = found.case
    fields = {
        "id": case.id,
        "prompt": None if case.conversation else case.prompt,
        "messages": case.conversation,
        "category": case.category,
        "expected": case.expected,
        "tools": case.tools,
        "must_call": case.must_call,
        "must_not_call": case.must_not_call,
    }
    present = {name: value for name, value in fields.items() if value}
    return present | dict(case.groups) | found.evidence
