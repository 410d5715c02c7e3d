"""`refusalwatch dashboards`."""

import typer

app = typer.Typer(help="Grafana dashboards and alert rules.", no_args_is_help=True)
