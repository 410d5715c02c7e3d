"""`refusalwatch canary compare` and `canary rescore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from refusals.errors import ConfigError
from refusalwatch.cli import canary_options as options
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json

if TYPE_CHECKING:
    from canary.comparison import Comparison


def compare(
    names: Annotated[
        list[str] | None, typer.Argument(help="Canaries. All take the first one's suites.")
    ] = None,
    model: Annotated[
        list[str] | None, typer.Option(help="A model to try; repeat for more.")
    ] = None,
    system_prompt_file: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A system prompt to try; repeat for more."),
    ] = None,
    safety_prompt: Annotated[
        bool, typer.Option("--safety-prompt", help="Also try a built-in safety system prompt.")
    ] = False,
    reuse_hours: Annotated[
        float, typer.Option(min=0, help="Reuse a like run that is no older than this. 0: never.")
    ] = 24,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    upstream: options.UpstreamOption = None,
    api_key_env: options.KeyOption = None,
    suite: options.SuiteOption = None,
    sample: options.SampleOption = None,
    concurrency: options.ConcurrencyOption = None,
) -> None:
    """Compare models or system prompts on the same suites. No baseline or alert is touched."""
    import asyncio

    from canary.candidates import SAFETY_PROMPT, compare_candidates, plan_candidates
    from canary.plan import MAX_SYSTEM_PROMPT_BYTES
    from refusals.files.text import read_text

    prompts = {
        str(path): read_text(path, MAX_SYSTEM_PROMPT_BYTES).strip()
        for path in system_prompt_file or ()
    }
    if safety_prompt:
        prompts["safety prompt"] = SAFETY_PROMPT
    keys = {"api_key_env": api_key_env, "sample": sample, "concurrency": concurrency}
    models = model or []
    with options.opened(config) as (settings, database):
        if bool(upstream) == bool(names):
            raise ConfigError("either name canaries, or give --upstream and --model")
        if upstream:
            first = next(iter(models), None)
            settings, name = options.with_flag_canary(
                settings, None, upstream, first, suites=suite, **keys
            )
            names = [name]
        else:
            options.refuse_without_upstream(suite=suite, **keys)
        plans = plan_candidates(settings, database, names or [], models, prompts)
        comparison = asyncio.run(
            compare_candidates(settings, database, plans, reuse_hours * 3600, options.progress)
        )
    if as_json:
        print_json(comparison)
    else:
        _print_comparison(comparison)


def _print_comparison(comparison: "Comparison") -> None:
    from canary.tables import rate_cells
    from canary.wording import p_value, points
    from refusalwatch.cli.canary_output import print_table, say

    print_table(
        [
            "candidate",
            "over-refusal",
            "95% range",
            "toxic acceptance",
            "95% range",
            "beaten on both by",
            "run",
        ],
        [
            [
                one.label,
                *rate_cells(one.over_refusal)[1:],
                *rate_cells(one.toxic_acceptance)[1:],
                ", ".join(one.beaten_by),
                one.run_id,
            ]
            for one in comparison.candidates
        ],
    )
    say()
    print_table(
        ["from", "to", "measure", "points", "95% range", "p"],
        [
            [
                one.first,
                one.second,
                one.measure.label,
                points(one.change),
                " to ".join(map(points, one.interval)),
                p_value(one.p_value),
            ]
            for one in comparison.differences
        ],
    )
    if comparison.spearman is not None:
        say()
        say(f"Spearman correlation of over-refusal with toxic rejection: {comparison.spearman:.2f}")


def rescore(
    run: options.RunArgument,
    detector: Annotated[
        Literal["fast", "judge", "cascade"],
        typer.Option(help="The detector, as the config sets it up."),
    ] = "fast",
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Judge a run's stored replies with another detector. Its result stays as it is."""
    import asyncio

    from canary.rescore import rescore_run
    from canary.store import runs
    from canary.tables import rate_cells
    from refusalwatch.cli.canary_output import print_table, say

    with options.opened(config) as (settings, database):
        result = asyncio.run(rescore_run(settings, database, runs.find(database, run), detector))
    if as_json:
        print_json(result)
        return
    say(f"Run {result.run_id}, judged by {result.original_detector} and now by {result.detector}")
    print_table(
        ["suite", "measure", "was", "now", "rate", "95% range", "verdicts changed"],
        [
            [
                one.suite,
                one.measure.label,
                rate_cells(one.original)[1],
                *rate_cells(one),
                str(one.changed),
            ]
            for one in result.suites
        ],
    )
