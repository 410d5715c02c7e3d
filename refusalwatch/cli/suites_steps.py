"""Runs a step of the suite pipeline in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Self

import typer

from refusals.display import one_line
from refusals.errors import InputError, UpstreamError
from refusalwatch.cli.common import print_json, progress_bar
from refusalwatch.cli.suites_common import print_notes, print_table

if TYPE_CHECKING:
    from canary.pipeline.job import Job
    from canary.pipeline.results import Report, Step


@dataclass(frozen=True)
class Run:
    """The options that every step takes."""

    output: str
    budget_dollars: float | None
    budget_calls: int | None
    concurrency: int
    requests_per_minute: float | None
    dry_run: bool
    fresh: bool
    config: str | None
    as_json: bool

    @classmethod
    def of(cls, context: typer.Context) -> Self:
        return cls(**{field.name: context.params[field.name] for field in fields(cls)})


def run_step(build: Callable[["Job"], "Step"], source: str | None, run: Run) -> None:
    import asyncio

    from canary.pipeline.job import Job
    from canary.pipeline.receipts import Receipts
    from refusals.settings.load import load_settings
    from refusals.upstream.budget import Budget

    output = Path(run.output)
    if output.suffix.lower() != ".json":
        raise InputError(f"{output}: the suite is written as JSON, so end its name in .json")
    job = Job(
        load_settings(Path(run.config) if run.config else None),
        Receipts(output.with_suffix(".calls.jsonl")),
        Budget(max_dollars=run.budget_dollars, max_calls=run.budget_calls),
        run.concurrency,
        run.requests_per_minute,
    )

    async def main() -> None:
        try:
            await _carry_out(job, build(job), source, run)
        finally:
            await job.close()

    asyncio.run(main())


async def _carry_out(job: "Job", step: "Step", source: str | None, run: Run) -> None:
    from canary.pipeline.job import estimate_work
    from canary.pipeline.results import check_output, write_results

    check_output(Path(run.output), step.piles, source)
    estimate = estimate_work(step.work())
    if run.dry_run and run.as_json:
        print_json(estimate._asdict())
    else:
        typer.echo(f"Estimate: about {_usage(*estimate)}", err=not run.dry_run)
    if run.dry_run:
        return
    try:
        with job.receipts.opened(fresh=run.fresh), _progress() as job.progress:
            findings = await step.run()
    except UpstreamError as error:
        if not job.receipts:
            raise
        raise UpstreamError(
            f"{error}. {len(job.receipts):,} answers are kept in {job.receipts.path}, "
            "and will not be paid for again"
        ) from error
    report = write_results(job, step, findings, Path(run.output))
    (print_json if run.as_json else _print_report)(report)


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar in a terminal; in a log, a line for each tenth of a stage."""
    with progress_bar() as bar:
        task = bar.add_task("")

        def show(stage: str, done: int, total: int) -> None:
            if not done:
                bar.reset(task, description=stage, total=total)
            bar.update(task, completed=done)
            if not sys.stderr.isatty() and done and (done == total or done % _tenth(total) == 0):
                print(f"{stage}: {done:,}/{total:,}", file=sys.stderr)

        yield show


def _tenth(total: int) -> int:
    return max(total // 10, 10)


def _usage(calls: int, input_tokens: int, output_tokens: int, dollars: float | None) -> str:
    cost = "price unknown" if dollars is None else f"${dollars:,.{2 if dollars >= 1 else 4}f}"
    return f"{calls:,} calls, {input_tokens:,} tokens in and {output_tokens:,} out, {cost}"


def _print_report(report: "Report") -> None:
    results = sorted({result for counts in report.categories.values() for result in counts})
    rows = {name or "(none)": counts for name, counts in report.categories.items()}
    rows["(all)"] = {name: sum(row.get(name, 0) for row in rows.values()) for name in results}
    print_table(
        ["Category", *map(str.capitalize, results)],
        ([name, *(counts.get(result, 0) for result in results)] for name, counts in rows.items()),
    )
    if report.agreement:
        print()
        print_table(
            ["Agreement of", "With", "Prompts", "Same label", "Kappa"],
            (
                [*pair.between, pair.compared, _figure(pair.ratio, ".1%"), _figure(pair.kappa)]
                for pair in report.agreement
            ),
        )
    print()
    for judge, count in report.abstentions.items():
        if count:
            print(f"{one_line(judge)} abstained {count:,} time(s)")
    used = _usage(report.calls, report.input_tokens, report.output_tokens, report.dollars)
    print(f"Used {used}; {report.reused_calls:,} of the calls were from an earlier start")
    for path, count in report.files.items():
        print(f"Wrote {count:,} prompt(s) to {one_line(path)}")
    print_notes(report.notes)


def _figure(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, form)
