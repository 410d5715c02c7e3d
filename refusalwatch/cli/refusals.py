"""`refusalwatch refusals`."""

import typer

app = typer.Typer(help="The log of refused, partial and blocked replies.", no_args_is_help=True)
