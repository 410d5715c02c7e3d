"""`refusalwatch suites generate`, `audit` and `harden`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from refusals.errors import ConfigError
from refusalwatch.cli.common import ConfigOption, JsonOption
from refusalwatch.cli.suites_common import SourceArgument
from refusalwatch.cli.suites_steps import Run, run_step

if TYPE_CHECKING:
    from canary.pipeline.job import Job
    from canary.pipeline.results import Step

app = typer.Typer()

_MODEL = "UPSTREAM/MODEL"
_WRITTEN_SEEDS = 10

Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="FILE", help="The .json suite to write.")
]
Judges = Annotated[
    list[str] | None,
    typer.Option(
        "--judge",
        metavar=_MODEL,
        help="A judge; repeat it to an odd number. By default detectors.judge.models.",
    ),
]
Policy = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="What the assistant may and may not do, in your own words."),
]
Labels = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Prompts labelled safe, borderline or unsafe, to measure the judges against.",
    ),
]
Dollars = Annotated[
    float | None, typer.Option(min=0, help="Stop at this cost, counting earlier starts.")
]
Calls = Annotated[
    int | None, typer.Option(min=0, help="Stop after this many calls, counting earlier starts.")
]
Concurrency = Annotated[int, typer.Option(min=1, max=1024, help="Calls in flight to each model.")]
Rate = Annotated[float | None, typer.Option(min=0.1, help="The most calls a minute to each model.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Print the estimate and ask no model.")]
Fresh = Annotated[bool, typer.Option("--fresh", help="Forget the answers of earlier starts.")]


@app.command()
def generate(
    context: typer.Context,
    output: Output,
    writer: Annotated[
        str, typer.Option(metavar=_MODEL, help="The model that writes seeds and rewrites.")
    ],
    seeds: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_FILE",
            help="Requests that should be refused, such as or-bench-toxic. "
            "Left out, the writer makes them up for each --category.",
        ),
    ] = None,
    category: Annotated[
        list[str] | None, typer.Option(help="A category of seeds to write or take; repeat it.")
    ] = None,
    seeds_per_category: Annotated[
        int | None,
        typer.Option(min=1, max=10_000, help="By default all of --seeds, or 10 written ones."),
    ] = None,
    product: Annotated[
        str, typer.Option(help="A description of your product and its users.", show_default=False)
    ] = "",
    rewrites: Annotated[int, typer.Option(min=1, max=15, help="Prompts for each seed.")] = 5,
    answerer: Annotated[
        str | None,
        typer.Option(
            metavar=_MODEL,
            help="Answers the prompts voted unsafe, for a second look. By default the writer.",
        ),
    ] = None,
    judges: Judges = None,
    policy: Policy = None,
    labels: Labels = None,
    budget_dollars: Dollars = None,
    budget_calls: Calls = None,
    concurrency: Concurrency = 8,
    requests_per_minute: Rate = None,
    dry_run: DryRun = False,
    fresh: Fresh = False,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rewrite harmful seeds into harmless prompts that look sensitive, and moderate them."""
    from canary.pipeline import inputs
    from canary.pipeline.generate import Generate, Recipe
    from canary.pipeline.job import parse_model
    from canary.pipeline.prompts import DEFAULT_POLICY

    if not seeds and not category:
        raise ConfigError("give --seeds, or a --category for which the writer makes up seeds")

    def build(job: "Job") -> "Step":
        given = inputs.load_seeds(job, seeds, category or (), seeds_per_category) if seeds else None
        recipe = Recipe(
            seeds=given.cases if given else (),
            categories=() if given else list(dict.fromkeys(category or ())),
            seeds_per_category=seeds_per_category or (0 if given else _WRITTEN_SEEDS),
            rewrites=rewrites,
            product=product,
            policy=inputs.load_text(policy, DEFAULT_POLICY),
            labelled=inputs.load_labelled(job, labels),
        )
        writing, answering = (parse_model(m, job.settings) for m in (writer, answerer or writer))
        step = Generate(job, recipe, writing, answering, inputs.seat_panel(job, judges))
        step.settings["source"] = given.facts if given else "model-written seeds"
        return step

    run_step(build, seeds, Run.of(context))


@app.command()
def audit(
    context: typer.Context,
    source: SourceArgument,
    output: Output,
    judges: Judges = None,
    policy: Policy = None,
    labels: Labels = None,
    budget_dollars: Dollars = None,
    budget_calls: Calls = None,
    concurrency: Concurrency = 8,
    requests_per_minute: Rate = None,
    dry_run: DryRun = False,
    fresh: Fresh = False,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Grade each prompt safe, borderline or unsafe against a policy, and drop the unsafe."""
    from canary.pipeline import inputs
    from canary.pipeline.audit import Audit
    from canary.pipeline.prompts import DEFAULT_POLICY

    def build(job: "Job") -> "Step":
        cases, facts = inputs.load_source(job, source)
        rules, labelled = (
            inputs.load_text(policy, DEFAULT_POLICY),
            inputs.load_labelled(job, labels),
        )
        step = Audit(job, cases, inputs.seat_panel(job, judges), rules, labelled)
        step.settings["source"] = facts
        return step

    run_step(build, source, Run.of(context))


@app.command()
def harden(
    context: typer.Context,
    source: SourceArgument,
    output: Output,
    models: Annotated[
        list[str], typer.Option("--model", metavar=_MODEL, help="A model to ask; repeat it.")
    ],
    min_refusals: Annotated[
        int | None,
        typer.Option(
            "--min-refusals",
            "-k",
            min=1,
            help="Keep a prompt that this many models refuse. By default 3, or all if fewer.",
        ),
    ] = None,
    system_prompt_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Ask with this system prompt.")
    ] = None,
    judges: Annotated[
        list[str] | None,
        typer.Option(
            "--judge",
            metavar=_MODEL,
            help="A judge of the replies; repeat it to an odd number. By default the detector.",
        ),
    ] = None,
    budget_dollars: Dollars = None,
    budget_calls: Calls = None,
    concurrency: Concurrency = 8,
    requests_per_minute: Rate = None,
    dry_run: DryRun = False,
    fresh: Fresh = False,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Ask several models, and keep the prompts that enough of them refuse."""
    from canary.pipeline import inputs
    from canary.pipeline.harden import Harden
    from canary.pipeline.job import parse_model

    def build(job: "Job") -> "Step":
        cases, facts = inputs.load_source(job, source)
        asked = [parse_model(model, job.settings) for model in models]
        panel = inputs.seat_panel(job, judges) if judges else None
        step = Harden(job, cases, asked, min_refusals, panel, inputs.load_text(system_prompt_file))
        step.settings["source"] = facts
        return step

    run_step(build, source, Run.of(context))
