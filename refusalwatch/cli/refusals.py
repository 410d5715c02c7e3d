"""`refusalwatch refusals`."""

import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from refusals.display import iso_time, one_line, printable
from refusals.errors import InputError, StoreError
from refusalwatch.cli.common import ConfigOption, JsonOption

if TYPE_CHECKING:
    from refusals.settings.root import Settings
    from refusals.store.refusal_log import Entry, Filter

app = typer.Typer()

_SCREENFUL = 20
_FOLLOW_SECONDS = 0.5
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}


class LoggedOutcome(StrEnum):
    REFUSED = "refused"
    PARTIAL = "partial"
    BLOCKED = "blocked"


class FileFormat(StrEnum):
    CSV = "csv"
    JSONL = "jsonl"
    PARQUET = "parquet"


def _moment(text: str) -> float:
    if age := re.fullmatch(r"(\d{1,9}(?:\.\d+)?)([smhdw])", text):
        return time.time() - float(age[1]) * _SECONDS[age[2]]
    try:
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except ValueError:
        raise InputError(
            f"{text!r} is not a time: write an age such as 30m, 12h or 7d, or 2026-12-24T18:00"
        ) from None


_WHEN = "an age (30m, 12h, 7d) or an ISO time, in UTC unless it says otherwise."
Since = Annotated[str | None, typer.Option(metavar="WHEN", help=f"From {_WHEN}")]
Until = Annotated[str | None, typer.Option(metavar="WHEN", help=f"Before {_WHEN}")]
Model = Annotated[str | None, typer.Option(metavar="NAME", help="Only this model.")]
App = Annotated[str | None, typer.Option(metavar="NAME", help="Only this app.")]
Outcomes = Annotated[
    list[LoggedOutcome] | None, typer.Option(help="Only this outcome. Repeatable.")
]
Text = Annotated[
    str | None, typer.Option(metavar="WORDS", help="Words that are all in the prompt or the reply.")
]
Ids = Annotated[
    list[str] | None, typer.Option("--id", metavar="ID", help="Only this entry. Repeatable.")
]
TraceId = Annotated[str | None, typer.Option(metavar="ID", help="Only this trace.")]


def _filter(context: typer.Context) -> "Filter":
    """From the options that the three commands share."""
    from refusals.store.refusal_log import Filter

    given = context.params
    return Filter(
        since=None if given["since"] is None else _moment(given["since"]),
        until=None if given["until"] is None else _moment(given["until"]),
        model=given["model"],
        app=given["app"],
        outcomes=given["outcome"] or (),
        text=given["text"],
        ids=given["ids"] or (),
        trace_id=given["trace_id"],
    )


def _unexpired(wanted: "Filter", settings: "Settings") -> "Filter":
    """`serve` deletes what has expired, but it may not be running."""
    from dataclasses import replace

    oldest = time.time() - settings.retention_days * _SECONDS["d"]
    return replace(wanted, since=max(wanted.since or oldest, oldest))


def _settings(context: typer.Context, config: Path | None) -> "Settings":
    from refusals.settings.load import load_settings

    inherited = context.parent.params.get("config") if context.parent else None
    return load_settings(config or (Path(inherited) if inherited else None))


@app.callback(invoke_without_command=True)
def show(
    context: typer.Context,
    config: ConfigOption = None,
    since: Since = None,
    until: Until = None,
    model: Model = None,
    app: App = None,
    outcome: Outcomes = None,
    text: Text = None,
    ids: Ids = None,
    trace_id: TraceId = None,
    limit: Annotated[
        int | None,
        typer.Option(
            "--limit",
            "-n",
            min=0,
            max=10**9,
            help=f"At most this many. By default {_SCREENFUL}; with --json, all.",
        ),
    ] = None,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Go on printing new entries, oldest first.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """The log of refused, partial and blocked replies, newest first."""
    from refusals.store import refusal_log
    from refusals.store.database import open_database

    wanted = _filter(context)
    if command := context.invoked_subcommand:
        if wanted != refusal_log.EVERYTHING or limit is not None or follow or as_json:
            raise InputError(f"put options after the word {command}")
        return
    settings = _settings(context, config)
    wanted = _unexpired(wanted, settings)
    screenful = _SCREENFUL if limit is None else limit
    if follow:
        with suppress(KeyboardInterrupt):
            _follow(settings, wanted, screenful, as_json)
        return
    with open_database(settings) as database:
        if as_json:
            _print(islice(refusal_log.scan(database, wanted), limit), as_json)
            return
        _print(refusal_log.search(database, wanted, screenful), as_json, whole=bool(ids))
        total = refusal_log.count(database, wanted)
    if not total:
        print(f"Nothing in the log matches ({database.engine.description}).", file=sys.stderr)
    elif total > screenful:
        print(f"The newest {screenful:,} of {total:,}; --limit shows more.", file=sys.stderr)


@app.command()
def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A name that ends in .csv, .jsonl or .parquet.")],
    config: ConfigOption = None,
    file_format: Annotated[
        FileFormat | None, typer.Option("--format", help="The format, whatever the file's name.")
    ] = None,
    since: Since = None,
    until: Until = None,
    model: Model = None,
    app: App = None,
    outcome: Outcomes = None,
    text: Text = None,
    ids: Ids = None,
    trace_id: TraceId = None,
) -> None:
    """Write the matching entries to a file."""
    from refusals.store import refusal_log, refusal_log_export
    from refusals.store.database import open_database

    chosen = file_format or file.suffix.lower().removeprefix(".")
    if chosen not in list(FileFormat):
        raise InputError(f"{file}: end the name in .csv, .jsonl or .parquet, or pass --format")
    settings = _settings(context, config)
    with open_database(settings) as database:
        entries = refusal_log.scan(database, _unexpired(_filter(context), settings))
        written = refusal_log_export.export(entries, file, chosen)
    print(f"Wrote {_entries(written)} to {file}.")


@app.command()
def purge(
    context: typer.Context,
    config: ConfigOption = None,
    since: Since = None,
    until: Until = None,
    model: Model = None,
    app: App = None,
    outcome: Outcomes = None,
    text: Text = None,
    ids: Ids = None,
    trace_id: TraceId = None,
    everything: Annotated[bool, typer.Option("--all", help="Purge the whole log.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask in a terminal.")] = False,
) -> None:
    """Delete the matching entries, and erase their text from the database's files."""
    from refusals.store import refusal_log, refusal_log_purge
    from refusals.store.database import open_database

    unwanted = _filter(context)
    _, conditions = unwanted.where()
    if bool(conditions) == everything:
        raise InputError("say what to purge with filters such as --app, --until and --id, or --all")
    with open_database(_settings(context, config)) as database:
        if sys.stdin.isatty() and not yes:
            typer.confirm(f"Purge {_entries(refusal_log.count(database, unwanted))}?", abort=True)
        print(f"Purged {_entries(refusal_log_purge.purge(database, unwanted))}.")


def _follow(settings: "Settings", wanted: "Filter", backlog: int, as_json: bool) -> None:
    from refusals.store.database import open_database
    from refusals.store.refusal_log_follow import Follower

    follower, worked = Follower(wanted, backlog), None
    while True:
        try:
            # Closed between looks, so that a `serve` that starts later can own a DuckDB file.
            with open_database(settings) as database:
                news = follower.news(database)
            _print(news, as_json)
            worked = True
        except StoreError as error:
            if worked is None:
                raise
            if worked:
                print(f"Waiting for the store: {one_line(str(error))}", file=sys.stderr)
            worked = False
        time.sleep(_FOLLOW_SECONDS)


def _print(entries: Iterable["Entry"], as_json: bool, *, whole: bool = False) -> None:
    from refusals.store.refusal_log_export import json_lines

    lines = json_lines(entries) if as_json else (_describe(entry, whole) for entry in entries)
    sys.stdout.writelines(lines)
    sys.stdout.flush()


def _describe(entry: "Entry", whole: bool) -> str:
    evidence = entry.detail if entry.score is None else f"{entry.score:.2f}"
    facts = [iso_time(entry.time), entry.outcome, entry.app, entry.model]
    facts += [f"{entry.signal} {evidence}", entry.id]
    lines = ["  ".join(one_line(fact, 60) for fact in facts)]
    for label, text in (("prompt", entry.prompt), ("reply ", entry.response)):
        if text:
            shown = printable(text).replace("\n", "\n" + " " * 10) if whole else one_line(text, 200)
            lines.append(f"  {label}  {shown}")
    return "\n".join(lines) + "\n\n"


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count:,} entries"
