"""`refusalwatch suites`."""

import typer

app = typer.Typer(help="Look at suites, and build your own.", no_args_is_help=True)
