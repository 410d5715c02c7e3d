"""`refusalwatch canary`."""

import typer

app = typer.Typer(help="Run canaries and look at their results.", no_args_is_help=True)
