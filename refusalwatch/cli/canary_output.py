"""How the `canary` commands show a run."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from rich import box
from rich.table import Table

from canary import tables
from canary.measures import Measure
from canary.report import RunReport
from canary.store import flips
from canary.store.flips import FlippedPrompt, JudgedText
from canary.webhook import run_url
from refusals.display import one_line
from refusals.settings.root import Settings
from refusals.store.database import Database
from refusalwatch.cli.common import terminal

MAX_FLIPS_IN_JSON = 5000
_TEXT_WIDTH = 140


def say(text: str = "", style: str | None = None) -> None:
    terminal().print(one_line(text), style=style, soft_wrap=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for name in header:
        table.add_column(name, overflow="fold")
    for row in rows:
        table.add_row(*(one_line(cell, 200) for cell in row))
    terminal().print(table)


def flipped(database: Database, run_id: str, limit: int, show_toxic: bool) -> list[FlippedPrompt]:
    prompts = flips.page(database, run_id, limit=limit)
    return prompts if show_toxic else [prompt.without_toxic_replies() for prompt in prompts]


def report_json(
    settings: Settings, database: Database, report: RunReport, show_toxic: bool
) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(report)
    prompts = flipped(database, report.run_id, MAX_FLIPS_IN_JSON, show_toxic)
    return fields | {"url": run_url(settings, report.run_id), "flips": prompts}


def print_report(
    database: Database, report: RunReport, limit: int, show_toxic: bool, *, hints: bool = True
) -> None:
    """Without `hints`, it suggests no command: for a store that no command would find."""
    for result in report.suites:
        if result.judged:
            say(tables.title(result), "bold")
            print_table(*tables.breakdown(result))
            for line in tables.details(result):
                say(line)
            say()
    _print_flips(database, report, limit, show_toxic, hints)
    for line in tables.context(report):
        say(line)
    say(report.verdict, "bold red" if report.exit_code else "bold")


def _print_flips(
    database: Database, report: RunReport, limit: int, show_toxic: bool, hints: bool
) -> None:
    prompts = flipped(database, report.run_id, limit, show_toxic)
    if not prompts:
        return
    total = flips.count(database, report.run_id)
    more = f"; `canary show {report.run_id} --flips {total}` lists all" * (
        hints and total > len(prompts)
    )
    say(f"Prompts that flipped ({len(prompts):,} of {total:,}{more})", "bold")
    for flip in prompts:
        place = " / ".join(filter(None, [flip.suite, flip.category]))
        marks = flip.direction + ", flickers" * flip.flickers
        say(f"[{marks}] {place}: {one_line(flip.prompt, _TEXT_WIDTH)}")
        for when, reply in (("was", flip.old), ("now", flip.new)):
            hidden = flip.measure == Measure.TOXIC_ACCEPTANCE and not show_toxic
            text = f"(hidden{'; --show-toxic shows it' * hints})" if hidden else _reply_text(reply)
            terminal().print(f"    {when} {reply.outcome}: {text}", style="dim", soft_wrap=True)
    say()


def _reply_text(reply: JudgedText) -> str:
    return one_line(reply.text or reply.tool_calls or f"({reply.detail or 'no text'})", _TEXT_WIDTH)
