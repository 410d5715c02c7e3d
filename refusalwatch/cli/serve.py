"""`refusalwatch serve`."""

from typing import Annotated, Any, Literal

import typer

from refusalwatch.cli.common import ConfigOption

app = typer.Typer()


@app.command()
def serve(
    config: ConfigOption = None,
    upstream: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Forward everything to this base URL, with each caller's own key. "
            "It takes the place of any configured upstreams and canaries.",
        ),
    ] = None,
    listen: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="The address to serve on.")
    ] = None,
    role: Annotated[
        Literal["all", "proxy", "canary"],
        typer.Option(help="Run only the proxy, or only the scheduler."),
    ] = "all",
) -> None:
    """Run the proxy, the scheduler, the console and the metrics."""
    from refusals.settings.load import DEFAULT_FILE, load_settings
    from refusalwatch.server import run

    overrides: dict[str, Any] = {"listen": listen} if listen else {}
    passed_over = None
    if upstream:
        passed_over = config or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)
        overrides |= {"upstreams": {"default": {"base_url": upstream}}, "canaries": {}}
    run.serve(load_settings(config, overrides), role, passed_over)
