"""`refusalwatch canary run`."""

from pathlib import Path
from typing import Annotated

import typer

from refusals.errors import ConfigError, InputError, UpstreamError
from refusalwatch.cli import canary_options as options
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json

_FLIPS_IN_MARKDOWN = 50


def run(
    name: Annotated[
        str | None,
        typer.Argument(help="The canary. With --upstream, the name to keep its runs under."),
    ] = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JUnit XML.")] = None,
    markdown: Annotated[Path | None, typer.Option(metavar="FILE", help="Write Markdown.")] = None,
    require_baseline: Annotated[
        bool, typer.Option("--require-baseline", help="With no baseline, exit 3 and start none.")
    ] = False,
    flips: options.FlipsOption = 10,
    show_toxic: options.ShowToxicOption = False,
    upstream: options.UpstreamOption = None,
    model: Annotated[str | None, typer.Option(help="With --upstream: the model.")] = None,
    api_key_env: options.KeyOption = None,
    suite: options.SuiteOption = None,
    sample: options.SampleOption = None,
    concurrency: options.ConcurrencyOption = None,
    system_prompt_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --upstream: the system prompt.")
    ] = None,
) -> None:
    """Run a canary now, or finish its interrupted run.

    Exits 0 with no regression, 1 with one, 2 on bad usage or config, and 3 if incomplete.
    """
    import asyncio

    from canary import ci_files
    from canary.runner import run_canary
    from refusalwatch.cli import canary_output as output

    keys = {
        "api_key_env": api_key_env,
        "sample": sample,
        "concurrency": concurrency,
        "system_prompt_file": system_prompt_file,
    }
    for path in filter(None, (junit, markdown)):
        if path.is_dir():
            raise InputError(f"{path}: is a folder; name a file")
        path.parent.mkdir(parents=True, exist_ok=True)
    with options.opened(config) as (settings, database):
        if upstream:
            settings, name = options.with_flag_canary(
                settings, name, upstream, model, suites=suite, **keys
            )
        else:
            options.refuse_without_upstream(model=model, suite=suite, **keys)
            if not name and len(settings.canaries) != 1:
                known = ", ".join(settings.canaries) or "none"
                raise ConfigError(
                    f"name a canary (configured: {known}), or give --upstream and --model"
                )
            name = name or next(iter(settings.canaries))
        with options.progress(name) as on_progress:
            report = asyncio.run(
                run_canary(
                    settings,
                    database,
                    name,
                    on_progress=on_progress,
                    require_baseline=require_baseline,
                )
            )
        if as_json:
            print_json(output.report_json(settings, database, report, show_toxic))
        elif report.usage.calls:
            output.print_report(database, report, flips, show_toxic)
        if junit:
            junit.write_text(ci_files.junit(report), encoding="utf-8")
        if markdown:
            prompts = output.flipped(database, report.run_id, _FLIPS_IN_MARKDOWN, show_toxic=False)
            markdown.write_text(ci_files.markdown(report, prompts), encoding="utf-8")
    if report.status == "incomplete":
        raise UpstreamError(f"the run of {name} is incomplete: {report.reason}")
    raise typer.Exit(report.exit_code)
