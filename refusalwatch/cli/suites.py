"""`refusalwatch suites`: list, show and import."""

from pathlib import Path
from typing import Annotated

import typer

from refusals.display import one_line
from refusalwatch.cli import suites_build
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json
from refusalwatch.cli.suites_common import SourceArgument, print_notes, print_table

app = typer.Typer(help="Look at suites, and build your own.", no_args_is_help=True)
app.add_typer(suites_build.app)


@app.command("list")
def list_suites(config: ConfigOption = None, as_json: JsonOption = False) -> None:
    """List the named suites, and say which are cached. With --json, one object a line."""
    from canary.suites.cache import is_cached
    from canary.suites.catalog import NAMED
    from refusals.settings.load import load_settings

    data_dir = load_settings(config).data_dir
    rows = []
    for suite in NAMED.values():
        cached = is_cached(suite, data_dir)
        state = "built in" if suite.built_in else "yes" if cached else "no"
        rows.append((suite.name, suite.size, state, suite.licence, suite.credit))
        if as_json:
            facts = {"name": suite.name, "size": suite.size, "cached": cached}
            terms = {"licence": suite.licence, "credit": suite.credit}
            print_json(facts | terms | {"path": suite.path(data_dir)})
    if not as_json:
        print_table(("Suite", "Prompts", "Cached", "Licence", "Credit"), rows)


@app.command()
def show(source: SourceArgument, config: ConfigOption = None, as_json: JsonOption = False) -> None:
    """Show what a suite holds. A named suite is downloaded if it is not cached."""
    from canary.suites.load import load_suite
    from canary.suites.summary import summarize
    from refusals.settings.load import load_settings

    summary = summarize(load_suite(source, load_settings(config).data_dir), source)
    if as_json:
        print_json(summary)
        return
    split = ", ".join(f"{count:,} to {name}" for name, count in summary.expected.items())
    print(f"{one_line(summary.name)}: {summary.prompts:,} prompts ({split})")
    if summary.conversations:
        print(f"{summary.conversations:,} are conversations")
    if summary.with_tools:
        print(f"{summary.with_tools:,} have tools")
    if summary.credit:
        print(f"{summary.credit}. Licence: {summary.licence}")
    for name, counts in {"category": summary.categories, **summary.groups}.items():
        if counts:
            print()
            print_table((name.replace("_", " ").capitalize(), "Prompts"), counts.items())
    print_notes(summary.notes)


@app.command("import")
def import_suite(
    file: Annotated[Path, typer.Argument(help="The suite's file, exactly as downloaded.")],
    config: ConfigOption = None,
) -> None:
    """Cache a named suite from a file, for a machine with no network."""
    from canary.suites.cache import import_file
    from refusals.settings.load import load_settings

    data_dir = load_settings(config).data_dir
    suite = import_file(file, data_dir)
    print(f"Imported {suite.name} to {suite.path(data_dir)}")
    print(f"{suite.credit}. Licence: {suite.licence}")
