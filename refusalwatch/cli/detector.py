"""`refusalwatch detector`."""

import typer

app = typer.Typer(
    help="Measure a detector on your own labels, or adapt it to them.", no_args_is_help=True
)
