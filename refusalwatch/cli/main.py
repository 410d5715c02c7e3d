"""The `refusalwatch` command: gathers the others, and turns failures into one line."""

import ctypes
import io
import os
import sys
from typing import Annotated, NoReturn

import typer

from refusals.display import one_line
from refusals.errors import RefusalwatchError
from refusals.version import __version__
from refusalwatch.cli import (
    canary,
    check,
    classify,
    dashboards,
    db,
    demo,
    detector,
    refusals,
    serve,
    suites,
)

_VERSION = f"refusalwatch {__version__}"
_M_ARENA_MAX = -8

app = typer.Typer(
    help="Log an LLM's refusals, and alert when they drift.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables could show a key.
    pretty_exceptions_enable=False,
)
for command in (demo, serve, check, classify):
    app.add_typer(command.app)
for group in (canary, refusals, suites, detector, dashboards, db):
    app.add_typer(group.app, name=group.__name__.rpartition(".")[2])


def _print_version(wanted: bool) -> None:
    if wanted:
        print(_VERSION)
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def _fail(message: str, exit_code: int) -> NoReturn:
    print(f"refusalwatch: {one_line(message)}", file=sys.stderr)
    sys.exit(exit_code)


def main() -> None:
    # The detector's arrays are small: a pool of BLAS threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # glibc would give each thread a heap of its own, and each would keep its peak.
    if set_heap_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_heap_option(_M_ARENA_MAX, 1)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # prompts outrun a legacy locale
    if sys.argv[1:] == ["--version"]:  # typer would load pydantic to parse the flag
        print(_VERSION)
        return
    try:
        app(prog_name="refusalwatch")
    except RefusalwatchError as error:
        _fail(str(error), error.exit_code)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}", 2)
