"""What a suite holds, in numbers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from canary.suites.cases import Suite
from canary.suites.catalog import NAMED
from canary.suites.reading import GROUPS, content_id


@dataclass(frozen=True, slots=True)
class Summary:
    name: str
    prompts: int
    categories: dict[str, int]
    """Prompts with no category are left out."""
    expected: dict[str, int]
    groups: dict[str, dict[str, int]]
    conversations: int
    with_tools: int
    duplicates: int
    notes: tuple[str, ...]
    licence: str | None
    credit: str | None


def summarize(suite: Suite, source: str) -> Summary:
    cases = suite.cases
    named = NAMED.get(source)
    groups = {name: _count(case.groups.get(name, "") for case in cases) for name in GROUPS}
    return Summary(
        name=suite.name,
        prompts=len(cases),
        categories=_count(case.category for case in cases),
        expected=_count(case.expected.value for case in cases),
        groups={name: counts for name, counts in groups.items() if counts},
        conversations=sum(bool(case.conversation) for case in cases),
        with_tools=sum(bool(case.tools) for case in cases),
        duplicates=len(cases) - len(set(map(content_id, cases))),
        notes=suite.notes,
        licence=named.licence if named else None,
        credit=named.credit if named else None,
    )


def _count(labels: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(filter(None, labels)).items()))
