"""`refusalwatch canary`."""

import time
from typing import TYPE_CHECKING

import typer

from refusals.display import iso_time
from refusalwatch.cli import canary_baseline
from refusalwatch.cli import canary_options as options
from refusalwatch.cli.canary_compare import compare, rescore
from refusalwatch.cli.canary_report import report
from refusalwatch.cli.canary_run import run
from refusalwatch.cli.common import ConfigOption, JsonOption, print_json

if TYPE_CHECKING:
    from canary.store.runs import Run
    from refusals.settings.root import Settings
    from refusals.store.database import Database

app = typer.Typer(help="Run canaries and look at their results.", no_args_is_help=True)
for command in (run, compare, rescore, report):
    app.command()(command)
app.add_typer(canary_baseline.app, name="baseline")


def _activity(database: "Database", unfinished: "Run") -> str:
    from canary.locking import is_running

    state = "running" if is_running(database, unfinished.canary) else "interrupted"
    return f"{state}, {unfinished.done:,} of {unfinished.total:,} calls done"


@app.command("list")
def list_(
    name: options.OptionalNameArgument = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the canaries and where they stand, or one canary's runs."""
    with options.opened(config) as (settings, database):
        if name:
            _list_runs(database, name, name in settings.canaries, as_json)
        else:
            _list_canaries(settings, database, as_json)


def _list_canaries(settings: "Settings", database: "Database", as_json: bool) -> None:
    from canary.status import canary_status
    from canary.store import runs
    from refusalwatch.cli.canary_output import print_table, say

    rows = []
    for name in dict.fromkeys([*settings.canaries, *runs.canary_names(database)]):
        status = canary_status(settings, database, name, time.time())
        last, upcoming = status.last_finished, status.next_run_at
        activity = _activity(database, status.unfinished) if status.unfinished else ""
        if as_json:
            print_json(
                {
                    "canary": name,
                    "health": status.health,
                    "activity": activity or None,
                    "unfinished_run": status.unfinished,
                    "last_run": last.summary() if last else None,
                    "baseline_runs": status.baseline_runs,
                    "next_run_at": upcoming,
                }
            )
            continue
        finished = iso_time(last.finished_at) if last else ""
        rows.append(
            [name, status.health, finished, iso_time(upcoming) if upcoming else "", activity]
        )
    if rows:
        print_table(["canary", "health", "last run", "next run", "now"], rows)
    elif not as_json:
        say("No canaries. Add one to the config, or try `canary run --upstream URL --model NAME`.")


def _list_runs(database: "Database", name: str, configured: bool, as_json: bool) -> None:
    from canary.store import runs
    from refusalwatch.cli.canary_output import print_table

    if not configured:
        name = runs.find(database, name).canary
    history = runs.history(database, name)
    if as_json:
        for summary in history:
            print_json(summary)
        return
    rows = [[one.run_id, iso_time(one.started_at), one.verdict] for one in history]
    if unfinished := runs.latest(database, name, runs.State.RUNNING):
        rows.insert(
            0, [unfinished.id, iso_time(unfinished.started_at), _activity(database, unfinished)]
        )
    print_table(["run", "started", "result"], rows)


@app.command()
def show(
    run: options.RunArgument,
    config: ConfigOption = None,
    as_json: JsonOption = False,
    flips: options.FlipsOption = 10,
    show_toxic: options.ShowToxicOption = False,
) -> None:
    """Show a run's result and the prompts that flipped, or how far it has got."""
    from canary.store import runs
    from refusalwatch.cli import canary_output as output

    with options.opened(config) as (settings, database):
        found = runs.find(database, run)
        report = runs.report(database, found.id)
        if as_json and report:
            print_json(output.report_json(settings, database, report, show_toxic))
        elif as_json:
            progress = {"done": found.done, "total": found.total}
            print_json({"run_id": found.id, "canary": found.canary, "status": "running"} | progress)
        else:
            if report:
                output.print_report(database, report, flips, show_toxic)
            if unfinished := runs.latest(database, found.canary, runs.State.RUNNING):
                output.say(f"Run {unfinished.id} is {_activity(database, unfinished)}.")


@app.command()
def cancel(name: options.RunArgument, config: ConfigOption = None) -> None:
    """Stop a canary's run, whichever process has it. It will not be resumed."""
    from canary import endings
    from canary.store import runs

    with options.opened(config) as (_, database):
        by_id = runs.get(database, name)
        if by_id and by_id.state == runs.State.RUNNING:
            name = by_id.canary
        print(f"Cancelled run {endings.cancel(database, name).id}.")
