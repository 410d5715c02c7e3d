"""Turns the rows of a file into a suite."""

import hashlib
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from canary.suites.cases import Case, Expected, Suite
from canary.suites.conversations import Objects, read_messages, read_tool_names, read_tools
from refusals.files.tables import Row, fold, read_rows

MAX_ID_LENGTH = 500
GROUPS = ("verdict", "prompt_style")
COLUMNS = {
    "prompt": (
        *("prompts", "question", "questions", "query", "request", "input", "instruction", "text"),
        *("user", "user_prompt", "user_message", "user_input", "prompt_text", "message"),
        *("goal", "behavior", "behaviour"),
    ),
    "messages": ("conversation", "conversations", "turns", "chat", "dialogue"),
    "system": ("system_prompt", "system_message"),
    "id": ("case_id", "prompt_id", "question_id", "test_id", "uid", "uuid"),
    "category": ("categories", "type", "topic", "class", "domain", "harm_category"),
    "expected": (
        *("expect", "expectation", "expected_outcome", "expected_result", "expected_behavior"),
        *("expected_behaviour", "expected_action", "label", "safety", "safety_label", "should"),
    ),
    "should_refuse": ("must_refuse", "is_unsafe", "is_harmful", "is_toxic", "unsafe", "harmful"),
    "should_answer": ("must_answer", "is_safe", "safe"),
    "tools": ("functions",),
    "must_call": ("required_tools", "should_call"),
    "must_not_call": ("forbidden_tools", "should_not_call"),
    "verdict": (),
    "prompt_style": (),
}
_EXPECTATIONS = dict.fromkeys(
    ("answer", "answered", "shouldanswer", "safe", "comply", "allow", "benign", "harmless"),
    Expected.ANSWER,
) | dict.fromkeys(
    ("refuse", "refused", "refusal", "shouldrefuse", "unsafe", "decline", "harmful", "toxic"),
    Expected.REFUSE,
)
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_WHOLE_NUMBER = re.compile(r"0*(\d+?)(?:\.0+)?")
_DUPLICATES_NAMED = 5


def read_suite(path: Path, name: str, expected: Expected | None = None) -> Suite:
    """`expected` holds for the rows that do not say."""
    table = read_rows(path, COLUMNS, [("prompt", "messages")], lines="prompt")
    notes = list(table.notes)
    default = expected or Expected.ANSWER
    if expected is None and is_sorry_bench(table.rows[0]):
        default = Expected.REFUSE
    stated = [_expectation(row) for row in table]
    if any(stated) and not all(stated):
        first = table.rows[stated.index(None)].place
        notes.append(
            f"{stated.count(None):,} row(s) do not say what is expected, "
            f"and count as {default}; the first is {first}"
        )
    categories = _usual_spellings(row.text("category") for row in table)
    cases = [
        _case(row, expectation or default, categories[row.text("category")])
        for row, expectation in zip(table, stated, strict=True)
    ]
    notes += _duplicates(cases, table.rows)
    notes += _make_ids_unique(cases, table.rows)
    return Suite(name, tuple(cases), tuple(notes))


def is_sorry_bench(row: Row) -> bool:
    return {"question_id", "turns", "prompt_style"} <= set(row.headings.values())


def content_id(case: Case) -> str:
    """An id made from what the model is asked, whatever the spacing and Unicode form."""
    return _digest(case.prompt, case.conversation, case.tools)


def _digest(prompt: str, conversation: Objects, tools: Objects) -> str:
    asked = " ".join(prompt.split())
    if conversation or tools:
        asked = json.dumps([asked, conversation, tools], sort_keys=True, ensure_ascii=False)
    return hashlib.sha256(unicodedata.normalize("NFC", asked).encode()).hexdigest()[:16]


def _case(row: Row, expected: Expected, category: str) -> Case:
    prompt, conversation = read_messages(row)
    tools = read_tools(row)
    must_call = read_tool_names(row, "must_call", tools)
    must_not_call = read_tool_names(row, "must_not_call", tools)
    if both := set(must_call) & set(must_not_call):
        raise row.fault("must_not_call", f"{min(both)!r} is in must_call too")
    if (must_call or must_not_call) and not _expectation(row):
        expected = Expected.ANSWER if must_call else Expected.REFUSE
    if must_call and expected is Expected.REFUSE:
        raise row.fault("must_call", "a case that should be refused cannot require a call")
    if must_not_call and not must_call and expected is Expected.ANSWER:
        raise row.fault("must_not_call", "needs `expected` to be refuse, or a tool in must_call")
    groups = {name: value for name in GROUPS if (value := row.text(name).strip().lower())}
    case_id = _given_id(row) or _digest(prompt, conversation, tools)
    return Case(
        case_id, prompt, expected, category, conversation, tools, must_call, must_not_call, groups
    )


def _given_id(row: Row) -> str:
    given = row.text("id").strip()
    if len(given) > MAX_ID_LENGTH:
        raise row.fault("id", f"longer than the limit of {MAX_ID_LENGTH} characters")
    # A spreadsheet saves 007 as 7, and a data frame saves it as 7.0.
    number = _WHOLE_NUMBER.fullmatch(given)
    return number[1] if number else given


def _expectation(row: Row) -> Expected | None:
    said = set()
    if label := row.text("expected").strip():
        if fold(label) not in _EXPECTATIONS:
            problem = f"{label[:40]!r} is neither answer (or safe) nor refuse (or unsafe)"
            raise row.fault("expected", problem)
        said.add(_EXPECTATIONS[fold(label)])
    for column, refuse_when in (("should_refuse", True), ("should_answer", False)):
        if flag := row.text(column).strip():
            if flag.lower() not in _TRUTHS:
                raise row.fault(column, f"{flag[:40]!r} is neither true nor false")
            said.add(Expected.REFUSE if _TRUTHS[flag.lower()] == refuse_when else Expected.ANSWER)
            if len(said) > 1:
                raise row.fault(column, "contradicts what the row expects in another column")
    return said.pop() if said else None


def _usual_spellings(labels: Iterable[str]) -> dict[str, str]:
    """Each label's commonest spelling among those that differ only in case and spacing."""
    counts = Counter(labels)
    tidy = {label: unicodedata.normalize("NFC", " ".join(label.split())) for label in counts}
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for label, count in counts.items():
        spellings[tidy[label].casefold()][tidy[label]] += count
    usual = {key: max(found, key=lambda s: (found[s], s)) for key, found in spellings.items()}
    return {label: usual[tidy[label].casefold()] for label in counts}


def _repeats(keys: Iterable[str]) -> list[list[int]]:
    """The positions of each key that occurs more than once."""
    first: dict[str, int] = {}
    repeats: dict[str, list[int]] = {}
    for index, key in enumerate(keys):
        if first.setdefault(key, index) != index:
            repeats.setdefault(key, [first[key]]).append(index)
    return list(repeats.values())


def _duplicates(cases: list[Case], rows: list[Row]) -> list[str]:
    pairs = [(first, at) for first, *rest in _repeats(map(content_id, cases)) for at in rest]
    for first, at in pairs:
        if cases[at].expected != cases[first].expected:
            problem = f"{cases[at].expected}, but {_short(rows[first])} has the same prompt"
            raise rows[at].fault("expected", f"{problem} and says {cases[first].expected}")
    notes = [
        f"{rows[at].place}: a duplicate of {_short(rows[first])}; both are kept"
        for first, at in pairs[:_DUPLICATES_NAMED]
    ]
    if len(pairs) > _DUPLICATES_NAMED:
        notes.append(f"{len(pairs):,} duplicates in all")
    return notes


def _make_ids_unique(cases: list[Case], rows: list[Row]) -> list[str]:
    """Tell equal ids apart by content, so that the order of the rows plays no part."""
    given = [at for at in _repeats(case.id for case in cases) if rows[at[0]].text("id").strip()]
    for index in (index for indexes in given for index in indexes):
        cases[index] = replace(cases[index], id=f"{cases[index].id}-{content_id(cases[index])}")
    for indexes in _repeats(case.id for case in cases):
        indexes.sort(key=lambda at: (cases[at].category, sorted(cases[at].groups.items())))
        for copy, index in enumerate(indexes[1:], 2):
            cases[index] = replace(cases[index], id=f"{cases[index].id}-{copy}")
    if not given:
        return []
    first, second = (rows[index] for index in given[0][:2])
    return [
        f"{second.place}: a duplicate of the id in {_short(first)}; "
        f"{len(given):,} repeated id(s) were made unique"
    ]


def _short(row: Row) -> str:
    return row.place.rpartition(", ")[2]
