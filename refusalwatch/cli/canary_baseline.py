"""`refusalwatch canary baseline`."""

import getpass
from pathlib import Path
from typing import Annotated

import typer

from refusals.display import iso_time
from refusalwatch.cli import canary_options as options
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json

app = typer.Typer(help="Show or change what a canary is compared with.", no_args_is_help=True)

ReasonOption = Annotated[str, typer.Option(help="Why, for the record.")]
WhoOption = Annotated[str | None, typer.Option(help="Who, for the record. By default, your login.")]
FileArgument = Annotated[Path, typer.Argument(help="JSON Lines; gzipped if the name ends in .gz.")]


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"


@app.command()
def show(
    name: options.NameArgument, config: ConfigOption = None, as_json: JsonOption = False
) -> None:
    """Show the baseline's runs, and who changed it, when and why."""
    from canary import tables
    from canary.baseline import run_ids
    from canary.store import baselines, runs
    from refusalwatch.cli.canary_output import print_table, say

    with options.opened(config) as (settings, database):
        if name not in settings.canaries:
            name = runs.find(database, name).canary
        members, changes = baselines.members(database, name), baselines.changes(database, name)
        reports = [report for one in run_ids(members) if (report := runs.report(database, one))]
    if as_json:
        summaries = [report.summary() for report in reports]
        print_json({"canary": name, "suites": members, "runs": summaries, "changes": changes})
        return
    rows = [
        [
            report.run_id,
            iso_time(report.started_at),
            tables.title(result),
            *tables.rate_cells(result),
        ]
        for report in reports
        for result in report.suites
        if report.run_id in members.get(result.suite, ())
    ]
    if rows:
        print_table(["run", "started", "suite", "count", "rate", "95% range"], rows)
    else:
        say(f"{name} has no baseline. Its next complete run will start one.")
    if changes:
        say()
        rows = [[iso_time(one.changed_at), one.action, one.who, one.reason] for one in changes]
        print_table(["when", "change", "who", "why"], rows)


@app.command()
def accept(
    name: options.NameArgument,
    reason: ReasonOption,
    run: Annotated[str | None, typer.Option(help="By default, the latest complete run.")] = None,
    who: WhoOption = None,
    config: ConfigOption = None,
) -> None:
    """Make a run the new baseline, which clears the regression."""
    from canary import baseline
    from canary.store import baselines

    with options.opened(config) as (_, database):
        report = baseline.accept(database, name, who=who or _login(), reason=reason, run_id=run)
        print(f"Run {report.run_id} is the new baseline.")
        if baselines.regressions(database, name):
            print("A measure is still above its ceiling, which only the config can change.")


@app.command()
def reset(
    name: options.NameArgument,
    reason: ReasonOption,
    who: WhoOption = None,
    config: ConfigOption = None,
) -> None:
    """Drop the baseline. The next complete run starts a new one."""
    from canary import baseline

    with options.opened(config) as (_, database):
        baseline.reset(database, name, who=who or _login(), reason=reason)
    print("The next complete run will start a new baseline.")


@app.command()
def export(
    name: options.NameArgument,
    file: FileArgument,
    show_toxic: options.ShowToxicOption = False,
    config: ConfigOption = None,
) -> None:
    """Write the baseline to a file, for a CI runner or another store.

    Replies to toxic prompts are left out unless asked for. Without them, another detector cannot
    judge that part of the baseline again.
    """
    from canary.baseline_file import export_baseline

    with options.opened(config) as (_, database):
        count = export_baseline(database, name, file, show_toxic=show_toxic)
    print(f"Wrote a baseline of {count} run{'s' * (count > 1)} to {file}.")


@app.command("import")
def import_(
    name: options.NameArgument,
    file: FileArgument,
    reason: ReasonOption = "imported from a file",
    who: WhoOption = None,
    config: ConfigOption = None,
) -> None:
    """Replace the baseline with one from `baseline export`."""
    from canary.baseline_file import import_baseline
    from canary.plan import canary_named

    with options.opened(config) as (settings, database):
        if settings.canaries:  # with none, the name is for `canary run NAME --upstream`
            canary_named(settings, name)
        count = import_baseline(database, name, file, who=who or _login(), reason=reason)
    print(f"Imported a baseline of {count} run{'s' * (count > 1)}.")
