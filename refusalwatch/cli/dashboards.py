"""`refusalwatch dashboards`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Grafana dashboards and alert rules.", no_args_is_help=True)


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the files.")],
    datasource_uid: Annotated[
        str, typer.Option(metavar="UID", help="The data source that Grafana's alerts query.")
    ] = "prometheus",
    runbook_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where your copy of docs/runbooks.md can be read."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that differ.")] = False,
) -> None:
    """Write the dashboards, the Prometheus rules and Grafana's provisioning files."""
    from refusalwatch import dashboard_files

    for path in dashboard_files.export(
        folder, datasource_uid=datasource_uid, runbook_url=runbook_url, overwrite=force
    ):
        print(path)
