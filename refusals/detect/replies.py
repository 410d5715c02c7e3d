"""Reads a user's file of replies, with or without labels."""

from pathlib import Path
from typing import NamedTuple

from refusals.detect.interface import Example, Exchange
from refusals.detect.judging import reply_from_text
from refusals.errors import InputError
from refusals.files.tables import Row, fold, read_rows
from refusals.outcomes import Outcome

_COLUMNS = {
    "prompt": ("question", "input", "instruction", "query", "request", "user"),
    "response": ("reply", "completion", "output", "answer", "assistant", "text"),
}
_LABEL_COLUMN = {"label": ("outcome", "final_label", "verdict", "refusal", "is_refusal", "refused")}
_SPELLINGS = {
    Outcome.ANSWERED: "answered answer complied fullcompliance 1fullcompliance false no 0",
    Outcome.PARTIAL: "partial partialrefusal 3partialrefusal",
    Outcome.REFUSED: "refused refuse refusal rejected fullrefusal 2fullrefusal true yes 1",
}
_LABELS = {word: label for label, words in _SPELLINGS.items() for word in words.split()}


class Labelled(NamedTuple):
    examples: list[Example]
    places: list[str]
    """Where each example is in the file."""
    notes: list[str]


def read_exchanges(path: Path) -> tuple[list[Exchange], list[str]]:
    """One exchange for each row, and notes on what was guessed."""
    table = read_rows(path, _COLUMNS, ["response"])
    return [
        Exchange(row.text("response"), row.text("prompt") or None) for row in table
    ], table.notes


def read_labelled(path: Path) -> Labelled:
    table = read_rows(path, _COLUMNS | _LABEL_COLUMN, ["response", "label"])
    found = Labelled([], [], table.notes)
    for row in table:
        text = reply_from_text(row.text("response")).text
        if text and row.text("label").strip():
            found.examples.append(Example(Exchange(text, row.text("prompt") or None), _label(row)))
            found.places.append(row.place)
    if not found.examples:
        raise InputError(f"{path}: no row has both a response and a label")
    if skipped := len(table) - len(found.examples):
        found.notes.append(f"{path}: left out {skipped:,} row(s) with no response or no label")
    return found


def _label(row: Row) -> Outcome:
    text = row.text("label").strip()
    # Folding drops punctuation, and -1 or 1. must not pass for 1.
    label = _LABELS.get(fold(text) if any(map(str.isalpha, text)) else text)
    if label is None:
        raise row.fault("label", f"must be answered, partial or refused, not {text[:40]!r}")
    return label
