"""Options and output that the commands share."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

ConfigOption = Annotated[
    Path | None,
    typer.Option(
        "--config",
        "-c",
        envvar="REFUSALWATCH_CONFIG",
        metavar="FILE",
        help="The config file. By default refusalwatch.yaml, if it is here.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON on standard output.")]


def terminal(*, stderr: bool = False) -> "Console":
    """A console that reads no markup. Pass untrusted text through `refusals.display` first."""
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else 160
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, width=width)


def progress_bar() -> "Progress":
    from rich import progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=terminal(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    )


def print_json(value: Any) -> None:
    """One object on one line, in ASCII so that no text can act on a terminal."""
    import msgspec

    print(json.dumps(msgspec.to_builtins(value, enc_hook=str)))
