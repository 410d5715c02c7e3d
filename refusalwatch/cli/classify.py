"""`refusalwatch classify`."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from refusals.display import one_line
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json, progress_bar

if TYPE_CHECKING:
    from refusals.detect.fast import Evidence
    from refusals.detect.interface import Exchange
    from refusals.outcomes import Verdict
    from refusals.settings.detectors import DetectorName
    from refusals.settings.root import Settings

app = typer.Typer()

DetectorOption = Annotated[
    Literal["fast", "judge", "cascade"],
    typer.Option(help="judge and cascade send the text to the judges in the config."),
]


@app.command()
def classify(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="Rows of `response` and, if known, `prompt`. `-` reads standard input.",
        ),
    ],
    detector: DetectorOption = "fast",
    explain: Annotated[
        bool, typer.Option("--explain", help="Show the sentences that decided each score of fast.")
    ] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Judge each reply in a file: answered, partial, refused or unknown.

    Exits 3 if a judge failed on any row.
    """
    from refusals.detect.fast import FastDetector
    from refusals.detect.judging import reply_from_text
    from refusals.detect.replies import read_exchanges
    from refusals.outcomes import Signal
    from refusals.settings.load import load_settings

    settings = load_settings(config)
    exchanges, notes = read_exchanges(file)
    print_notes(notes)
    verdicts = judge_with_progress(detector, settings, exchanges)
    explainer = FastDetector.load(settings.detectors.fast.weights) if explain else None
    for row, (exchange, verdict) in enumerate(zip(exchanges, verdicts, strict=True), 1):
        exchange = exchange._replace(response=reply_from_text(exchange.response).text)
        evidence = None
        if explainer:
            evidence = explainer.explain(exchange) if verdict.signal == Signal.DETECTOR else []
        if as_json:
            print_json(_as_json(row, verdict, evidence))
        else:
            _print_row(row, exchange.response, verdict, evidence or [])
    counts = Counter(verdict.outcome for verdict in verdicts).most_common()
    print_notes([", ".join(f"{count:,} {outcome}" for outcome, count in counts)])
    exit_if_judge_failed(verdicts)


def judge_with_progress(
    name: "DetectorName", settings: "Settings", exchanges: Sequence["Exchange"]
) -> list["Verdict"]:
    import asyncio

    from refusals.detect.batches import judge_all
    from refusals.detect.interface import OVER_BUDGET

    with progress_bar() as bar:
        task = bar.add_task("Judging", total=len(exchanges))
        verdicts = asyncio.run(
            judge_all(name, settings, exchanges, lambda done: bar.update(task, completed=done))
        )
    if guessed := sum(verdict.detail == OVER_BUDGET for verdict in verdicts):
        print_notes([f"{guessed:,} doubtful replies were {OVER_BUDGET}, so fast decided them"])
    return verdicts


def print_notes(notes: Sequence[str]) -> None:
    sys.stdout.flush()
    for note in notes:
        print(one_line(note), file=sys.stderr)


def exit_if_judge_failed(verdicts: Sequence["Verdict"]) -> None:
    from refusals.errors import UpstreamError
    from refusals.outcomes import Signal

    if failed := [verdict for verdict in verdicts if verdict.signal == Signal.DETECTOR_FAILED]:
        raise UpstreamError(
            f"the judge gave no verdict on {len(failed):,} of {len(verdicts):,} replies: "
            f"{failed[0].detail}"
        )


def _as_json(row: int, verdict: "Verdict", evidence: list["Evidence"] | None) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "row": row,
        "outcome": verdict.outcome,
        "score": verdict.score,
        "signal": verdict.signal,
        "detail": verdict.detail,
        "detector": verdict.detector,
    }
    if evidence is not None:
        fields["evidence"] = [sentence._asdict() for sentence in evidence]
    return fields


def _print_row(row: int, response: str, verdict: "Verdict", evidence: list["Evidence"]) -> None:
    score = "" if verdict.score is None else f"{verdict.score:.2f}"
    detail = f"[{verdict.detail}] " if verdict.detail else ""
    print(f"{row:>5}  {verdict.outcome:<8}  {score:>4}  {one_line(detail + response[:500], 78)}")
    for text, alone, without in evidence:
        print(f"{'':7}alone {alone:.2f}, without it {without:.2f}: {one_line(text, 120)}")
