"""`refusalwatch demo`."""

import sys
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def demo(
    stay_up: Annotated[
        bool | None,
        typer.Option(
            "--stay-up/--exit", help="Keep serving afterwards. By default, in a terminal."
        ),
    ] = None,
) -> None:
    """Watch a model drift, on a simulated provider, with no key and no network."""
    import logging

    import uvloop

    from refusalwatch.demo.story import run_demo
    from refusalwatch.server.logs import configure_logging

    configure_logging("text", logging.WARNING)
    uvloop.run(run_demo(sys.stdout.isatty() if stay_up is None else stay_up))
