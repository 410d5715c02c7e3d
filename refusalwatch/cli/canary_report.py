"""`refusalwatch canary report`."""

from pathlib import Path
from typing import Annotated

import typer

from refusalwatch.cli.common import ConfigOption


def report(
    run: Annotated[str, typer.Argument(help="A run's id, or a canary's name for its newest run.")],
    html: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False, help="The file to write.")],
    show_toxic: Annotated[
        bool, typer.Option("--show-toxic", help="Include replies to toxic prompts, folded.")
    ] = False,
    config: ConfigOption = None,
) -> None:
    """Write a run's page as one self-contained file, for a ticket or a CI artefact."""
    from canary.store import runs
    from refusals.files.writing import replacing
    from refusals.settings.load import load_settings
    from refusals.store.database import open_database
    from refusalwatch.console.report import html_report

    settings = load_settings(config)
    with open_database(settings) as database:
        page = html_report(settings, database, runs.find(database, run).id, show_toxic)
    with replacing(html) as draft:
        draft.write_text(page, encoding="utf-8")
    print(f"Wrote {html}")
