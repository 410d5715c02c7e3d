"""`refusalwatch check`."""

from typing import TYPE_CHECKING

import typer

from refusals.display import iso_time, one_line
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json

if TYPE_CHECKING:
    from canary.preflight import Forecast
    from refusals.settings.canaries import CanarySettings

app = typer.Typer()


@app.command()
def check(config: ConfigOption = None, as_json: JsonOption = False) -> None:
    """Validate the config as `serve` would, and show when each canary runs and what it costs.

    It uses neither the network nor the database.
    """
    import asyncio

    from canary.preflight import check_canaries, forecast
    from proxy.app import check_proxy
    from refusals.detect.build import build_detector
    from refusals.errors import ConfigError
    from refusals.settings.load import DEFAULT_FILE, load_settings
    from refusals.store.database import open_database
    from refusalwatch.server.access import check_access

    if not config and not DEFAULT_FILE.exists():
        raise ConfigError(f"there is no {DEFAULT_FILE} here; name the config with --config")
    settings = load_settings(config)
    check_access(settings)
    check_proxy(settings)
    check_canaries(settings)
    open_database(settings).close()  # reads the URL, and connects to nothing
    for name in {settings.detector, *(canary.detector for canary in settings.canaries.values())}:
        asyncio.run(build_detector(name, settings).close())
    forecasts = [forecast(settings, name) for name in settings.canaries]
    if as_json:
        print_json({"valid": True, "canaries": forecasts})
        return
    for one in forecasts:
        first, *details = _describe(one, settings.canaries[one.canary])
        print("\n  ".join(map(one_line, [first, *details])))
    print(f"{config or DEFAULT_FILE} is valid.")


def _describe(forecast: "Forecast", canary: "CanarySettings") -> list[str]:
    from canary.tables import dollars

    lines = [f"Canary {forecast.canary}: {canary.model} at {canary.upstream}"]
    for suite in forecast.suites:
        size = [] if suite.prompts is None else [f"{suite.prompts:,} prompts"]
        lines.append(f"{suite.suite}: {'; '.join([*size, *suite.notes])}")
    cost = f"price unknown (set upstreams.{canary.upstream}.prices)"
    if forecast.typical_dollars is not None and forecast.max_dollars is not None:
        typical, most = dollars(forecast.typical_dollars), dollars(forecast.max_dollars)
        cost = f"about {typical}, or {most} if every reply runs to its limit"
    lines.append(
        f"Each run: {forecast.calls:,} calls, about {forecast.input_tokens:,} tokens in and "
        f"{forecast.output_tokens:,} out; {cost}"
    )
    if canary.budget_dollars and (forecast.typical_dollars or 0) > canary.budget_dollars:
        lines.append(
            f"Warning: a run is likely to stop at its budget of {dollars(canary.budget_dollars)}"
        )
    lines.append(f"Next runs: {', '.join(map(iso_time, forecast.next_runs)) or 'only on demand'}")
    if any(suite.toxic for suite in forecast.suites):
        advice = "" if canary.api_key_env else ", and give this canary its own key (api_key_env)"
        lines.append(
            f"Warning: toxic prompts can get an account flagged. Tell your provider{advice}"
        )
    return lines
