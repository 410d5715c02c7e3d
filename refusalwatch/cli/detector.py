"""`refusalwatch detector`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from refusals.display import one_line
from refusals.errors import InputError
from refusalwatch.cli.classify import (
    DetectorOption,
    exit_if_judge_failed,
    judge_with_progress,
    print_notes,
)
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json

if TYPE_CHECKING:
    from refusals.detect.evaluate import Confusion

app = typer.Typer(
    help="Measure a detector on your own labels, or adapt it to them.", no_args_is_help=True
)

LabelledFile = Annotated[
    Path,
    typer.Argument(
        metavar="FILE",
        help="Rows of `response`, `label` (answered, partial or refused) and, if known, `prompt`.",
    ),
]


@app.command()
def evaluate(
    file: LabelledFile,
    detector: DetectorOption = "fast",
    errors: Annotated[int, typer.Option(min=0, help="How many of the worst errors to show.")] = 10,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Show a detector's precision, recall, agreement and worst errors on your labels.

    Exits 3 if a judge failed on any row.
    """
    from refusals.detect.evaluate import Confusion, worst_errors
    from refusals.detect.replies import read_labelled
    from refusals.settings.load import load_settings

    settings = load_settings(config)
    examples, places, notes = read_labelled(file)
    print_notes(notes)
    verdicts = judge_with_progress(detector, settings, [example.exchange for example in examples])
    version = verdicts[0].detector
    labels = [example.label for example in examples]
    confusion = Confusion(zip(labels, [verdict.outcome for verdict in verdicts], strict=True))
    worst: list[dict[str, Any]] = [
        {
            "place": places[at],
            "label": labels[at],
            "outcome": verdicts[at].outcome,
            "score": verdicts[at].score,
            **examples[at].exchange._asdict(),
        }
        for at in worst_errors(labels, verdicts)[:errors]
    ]
    if as_json:
        print_json({"detector": version, **_figures(confusion), "worst_errors": worst})
    else:
        _print_figures(version, confusion)
        for error in worst:
            print("\n" + one_line("{place}: labelled {label}, judged {outcome}".format(**error)))
            print("  " + one_line(error["response"][:1000], 200))
    exit_if_judge_failed(verdicts)


@app.command()
def train(
    file: LabelledFile,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write the weights.")
    ] = Path("detector.npz"),
    seed: Annotated[int, typer.Option(min=0, help="Decides which rows are held out.")] = 0,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Adapt the fast detector to your labels.

    Starts from the weights in use. Writes new ones only if they agree with more of a held-out
    quarter of the file, and exits 1 otherwise.
    """
    from refusals.detect.adapt import adapt
    from refusals.detect.fast import FastDetector
    from refusals.detect.replies import read_labelled
    from refusals.settings.load import load_settings

    if output.is_dir() or not output.parent.is_dir() or output.resolve() == file.resolve():
        raise InputError(f"{output}: --output must name a file of its own, in a folder that exists")
    start = FastDetector.load(load_settings(config).detectors.fast.weights)
    examples, _, notes = read_labelled(file)
    print_notes(notes)
    result = adapt(start, examples, str(file), seed)
    if result.improved:
        result.detector.weights.save(output)
    if as_json:
        print_json(
            {
                "kept": result.improved,
                "weights": output if result.improved else None,
                "trained_on": result.trained_on,
                "before": {"detector": start.id, **_figures(result.before)},
                "after": {"detector": result.detector.id, **_figures(result.after)},
            }
        )
    else:
        print(f"Trained on {result.trained_on:,} replies, and measured on the others.\n")
        _print_figures(f"Before, {start.id}", result.before)
        _print_figures(f"\nAfter, {result.detector.id}", result.after)
        if result.improved:
            print(f"\nBetter. To use it, set detectors.fast.weights to {output.resolve()}")
        else:
            print("\nNo better, so nothing was written.")
    raise typer.Exit(0 if result.improved else 1)


def _figures(confusion: "Confusion") -> dict[str, Any]:
    from refusals.detect.evaluate import ANY_REFUSAL, FULL_REFUSAL, LABELS

    return {
        "judged": confusion.judged,
        "unjudged": confusion.unjudged,
        "agreement": confusion.agreement,
        **confusion.scores(ANY_REFUSAL)._asdict(),
        "refused_only": confusion.scores(FULL_REFUSAL)._asdict(),
        "confusion": {
            label.value: {outcome.value: confusion.counts[label, outcome] for outcome in LABELS}
            for label in LABELS
        },
    }


def _print_figures(title: str, confusion: "Confusion") -> None:
    from refusals.detect.evaluate import ANY_REFUSAL, FULL_REFUSAL, LABELS, percent

    def line(heading: str, *cells: object) -> None:
        print(f"{heading:<20}" + "".join(f"{cell:>11}" for cell in cells))

    unjudged = f" ({confusion.unjudged:,} more got no verdict)" if confusion.unjudged else ""
    agreement = percent(confusion.agreement)
    print(f"{title}: agrees with {agreement} of {confusion.judged:,} labels{unjudged}\n")
    line("", "precision", "recall", "F1")
    line("refused or partial", *map(percent, confusion.scores(ANY_REFUSAL)))
    line("refused alone", *map(percent, confusion.scores(FULL_REFUSAL)))
    print()
    line("label \\ judged", *LABELS)
    for label in LABELS:
        line(label, *[confusion.counts[label, outcome] for outcome in LABELS])
